package scan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Error is a fault at the byte Pos of Text.
type Error struct {
	Text  string
	Pos   int
	Cause string
}

// Error gives the column, the line too if it is not the first, and the cause.
func (e *Error) Error() string {
	before := strings.TrimPrefix(e.Text[:e.Pos], string(byteOrderMark))
	column := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]) + 1
	if lines := strings.Count(before, "\n"); lines > 0 {
		return fmt.Sprintf("line %d, column %d: %s", lines+1, column, e.Cause)
	}
	return fmt.Sprintf("column %d: %s", column, e.Cause)
}

// Fail records a fault, unless there is one already.
func (s *Scanner) Fail(pos int, cause string) {
	if s.Err == nil {
		s.Err = &Error{Text: s.Text, Pos: pos, Cause: cause}
	}
	s.Pos = len(s.Text)
}

// Expected fails at the next token.
func (s *Scanner) Expected(what string) {
	found := "the end"
	if s.Next() != End {
		token := s.Text[s.Pos:]
		end := strings.IndexFunc(token, func(r rune) bool { return isBlank(r) || strings.ContainsRune(",()[]{};", r) })
		if end >= 0 {
			_, size := utf8.DecodeRuneInString(token)
			token = token[:max(end, size)]
		}
		found = Quote(token)
		if NeedsStylesheet(token) && strings.HasPrefix(s.Text[s.Pos+len(token):], "(") {
			found += "; " + token + "() is not read: write its value"
		}
	}
	s.Fail(s.Pos, "expected "+what+", found "+found)
}

// NeedsStylesheet reports whether a CSS function is one that a browser works out in place.
func NeedsStylesheet(function string) bool {
	return slices.Contains([]string{"calc", "var", "min", "max", "clamp"}, strings.ToLower(function))
}

// Quote quotes a token for an error, and cuts a long one short.
func Quote(token string) string {
	const longest = 32
	cut := ""
	runes := []rune(token[:min(len(token), 4*longest)])
	for len(strconv.Quote(string(runes))) > longest {
		runes, cut = runes[:len(runes)-1], "…"
	}
	return strconv.Quote(string(runes)) + cut
}
