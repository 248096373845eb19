package scan

import (
	"slices"
	"strings"
	"unicode"
)

// Letters drops what spellings of a name differ in: case and separators.
func Letters(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("-_. ", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Hint returns a hint with the names that are one typo away from a word, or "".
// A word that is further off, or has other digits, may mean something else.
func Hint(word string, names ...string) string {
	const long = 18 // A name of this many letters is allowed two typos.
	word = Letters(word)
	var nearest []string
	least := 2
	for _, name := range names {
		letters := Letters(name)
		if len(word) > len(letters)+2 || digits(word) != digits(letters) {
			continue
		}
		typos := editDistance(word, letters)
		if typos > least || typos == 2 && len(letters) < long {
			continue
		}
		if typos < least {
			nearest, least = nil, typos
		}
		nearest = append(nearest, name)
	}
	if len(nearest) == 0 {
		return ""
	}
	return `; the nearest is "` + strings.Join(slices.Compact(nearest), `" or "`) + `"`
}

func digits(word string) string {
	return strings.Join(strings.FieldsFunc(word, func(r rune) bool { return !isDigit(r) }), "")
}

// editDistance counts the letters that must be added, dropped, changed or swapped with a neighbour.
func editDistance(a, b string) int {
	// d[i][j] is the distance between a[:i] and b[:j].
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = min(d[i-1][j], d[i][j-1], d[i-1][j-1]) + 1
			if a[i-1] == b[j-1] {
				d[i][j] = d[i-1][j-1]
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
