package path

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/brio-anim/brio/internal/scan"
)

// Quotes are plain, or curled by a word processor.
const doubleQuotes, singleQuotes = `"“”`, "'‘’"

var (
	// dataPrefix matches what comes before quoted path data: nothing, an attribute's name, or a CSS function.
	dataPrefix = scan.Pattern{Expr: `(?i)(^|(^|[\s\x{A0}:{,])["']?(d|pathData)["']?\s*[=:][\s{]*|\bpath\(\s*((nonzero|evenodd)\s*,)?)$`}
	// unsupported matches markup that would change what is drawn, in SVG, JSX or an Android drawable.
	unsupported = scan.Pattern{Expr: `(?i)\b(transform|rotation|(scale|translate)[XY])\s*[=:]|<(\w+[.:])?(svg|g|circle|ellipse|rect|line|polyline|polygon)\b`}
	// moreData matches the rest of a path that a quote has cut short.
	moreData = scan.Pattern{Expr: `(?i)^\s*(\+|[mlhvcsqta]?\s*-?\.?\d|z\s*$)`}
)

// findData returns the part of a pasted text that is path data.
func findData(text string) (from, to int, err error) {
	first, found := indexQuote(text), false
	if first < 0 {
		return 0, len(text), nil
	}
	// lead is where the text since the last value begins, and markup the text since the data.
	lead, markup := 0, 0
	for at := nextOpeningQuote(text, 0, 0); at >= 0; at = nextOpeningQuote(text, lead, at) {
		start, end, next := quoted(text, at)
		if end < 0 {
			return 0, 0, errorAt(at, "the quote has no partner")
		}
		before := strings.TrimRightFunc(text[lead:at], isBlank)
		switch {
		case before == "" && strings.HasPrefix(text[start:], "<"): // A whole element, as a string.
			at, lead = start, start
		case strings.HasPrefix(text[next:], ":"): // A key in quotes.
			at = next
		case !dataPrefix.Regexp().MatchString(strings.TrimLeftFunc(before, isBlank)):
			at, lead = next, next
		case found:
			return 0, 0, errorAt(start, "a second path begins; give the data of one")
		case moreData.Regexp().MatchString(text[next:]):
			return 0, 0, errorAt(next, "the data goes on after its closing quote; give it as one string")
		default:
			if err := checkMarkup(text, 0, start); err != nil {
				return 0, 0, err
			}
			from, to, found = start, end, true
			at, lead, markup = next, next, next
		}
	}
	if err := checkMarkup(text, markup, len(text)); err != nil {
		return 0, 0, err
	}
	if !found {
		return 0, 0, errorAt(first, `the quotes are not those of d="…" or path("…")`)
	}
	return from, to, nil
}

func checkMarkup(text string, from, to int) error {
	at := unsupported.Regexp().FindStringIndex(text[from:to])
	if at == nil {
		return nil
	}
	return errorAt(from+at[0], fmt.Sprintf("%.40q is not supported; give the data of one path", text[from+at[0]:from+at[1]]))
}

func indexQuote(text string) int {
	return strings.IndexFunc(text, func(r rune) bool {
		switch r {
		case '"', '\'', '`', '“', '”', '‘', '’':
			return true
		}
		return false
	})
}

// nextOpeningQuote returns the first from at on, or -1. One that follows a word
// or a tag is an apostrophe, or the end of a string around the markup.
func nextOpeningQuote(text string, lead, at int) int {
	for {
		i := indexQuote(text[at:])
		if i < 0 {
			return -1
		}
		at += i
		before := strings.TrimRightFunc(text[lead:at], isBlank)
		if before == "" || strings.ContainsAny(before[len(before)-1:], "=:({[,") {
			return at
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		at += size
	}
}

// quoted returns the bounds of what lies between a quote and its partner, and
// where the text goes on. end is -1 if there is no partner.
func quoted(text string, at int) (start, end, next int) {
	quote, size := utf8.DecodeRuneInString(text[at:])
	partners := "`"
	for _, kind := range []string{doubleQuotes, singleQuotes} {
		if strings.ContainsRune(kind, quote) {
			partners = kind
		}
	}
	start = at + size
	length := strings.IndexAny(text[start:], partners)
	if length < 0 {
		return start, -1, len(text)
	}
	_, size = utf8.DecodeRuneInString(text[start+length:])
	return start, start + length, start + length + size
}
