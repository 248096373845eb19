package scan

import (
	"encoding/json"
	"fmt"
	"regexp"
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

// Quote keeps errors short whatever the input.
func Quote(token string) string {
	const longest = 32
	cut := ""
	runes := []rune(token[:min(len(token), 4*longest)])
	for len(strconv.Quote(string(runes))) > longest {
		runes, cut = runes[:len(runes)-1], "…"
	}
	return strconv.Quote(string(runes)) + cut
}

const decimalCommas = "; decimal commas are not read: write 0.5, not 0,5"

func commaAdvice(text string) string {
	if regexp.MustCompile(`[1-9],\d{3}(\D|$)`).MatchString(text) {
		return "; commas in numbers are not read: write 1500 or 1.5, not 1,500"
	}
	return decimalCommas
}

// Read reads the whole of a text with the function given.
func Read[T any](text string, read func(*Scanner) T) (T, error) {
	var none T
	if len(text) > MaxSize {
		return none, fmt.Errorf("text is %d bytes long; the limit is 64 KiB", len(text))
	}
	s := &Scanner{Text: text}
	value := read(s)
	s.CheckEnd()
	if s.Err == nil {
		return value, nil
	}
	// Decimal commas are blamed only if the text is good without them.
	for _, mended := range withDecimalPoints(text) {
		trial := &Scanner{Text: mended}
		read(trial)
		trial.CheckEnd()
		if trial.Err == nil {
			s.Err.Cause = strings.TrimSuffix(s.Err.Cause, decimalCommas) + commaAdvice(text)
			break
		}
	}
	return none, s.Err
}

// withDecimalPoints returns what a text may mean if its writer uses decimal commas.
func withDecimalPoints(text string) []string {
	between := regexp.MustCompile(`\d,\d`)
	if !between.MatchString(text) {
		return nil
	}
	point := func(number string) string { return strings.Replace(number, ",", ".", 1) }
	// Where blanks or semicolons part the numbers, every comma between digits is a point.
	parted := strings.ReplaceAll(strings.TrimSuffix(Trim(text), ";"), ";", ", ")
	readings := []string{between.ReplaceAllStringFunc(parted, point)}
	// Where commas do both jobs, a number above 1 gives a fraction away.
	if regexp.MustCompile(`,([2-9]|\d\d)`).MatchString(text) {
		fraction := regexp.MustCompile(`\b(0,0*[1-9]\d*|1,(\d\d+|[2-9]))`)
		readings = append(readings, fraction.ReplaceAllStringFunc(text, point))
	}
	return readings
}

// FromJSON returns the text in a JSON string, and any other JSON value as it is written.
func FromJSON(data []byte) []byte {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return data
	}
	return []byte(text)
}
