package keyed

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// setOf returns a set that shows count of the keys from first on, in rows of 10 px, and is ready for an edit.
func setOf(keys string, first, count int) *Set[byte, struct{}] {
	s, f := new(Set[byte, struct{}]), Frame{Length: 10 * count, PerLine: 1}
	for i := range count {
		f.Cells = append(f.Cells, Cell{Box: Box{Place: 10 * i}, Index: first + i, Size: 10})
	}
	s.read(letters(keys))
	s.Arrange(&f, func(i int) byte { return keys[i] })
	s.Begin()
	return s
}

func letters(keys string) (n int, keyAt func(int) byte) {
	return len(keys), func(i int) byte { return keys[i] }
}

func TestMatchPairsTheNthOfAKeyWithTheNth(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	word := func(length int) string {
		keys := make([]byte, length)
		for i := range keys {
			keys[i] = "abcd"[random.IntN(4)]
		}
		return string(keys)
	}
	for range 2000 {
		before := word(1 + random.IntN(12))
		now := before[:random.IntN(len(before))] + word(random.IntN(8))
		first := random.IntN(len(before))
		s := setOf(before, first, 1+random.IntN(len(before)-first))
		s.Match(letters(now))
		for i, r := range s.Rows {
			want, nth := Gone, strings.Count(before[:first+i], string(r.Key))
			for j := range len(now) {
				if now[j] == r.Key && strings.Count(now[:j], string(r.Key)) == nth {
					want = j
				}
			}
			tu.Equal(t, fmt.Sprintf("%s to %s: item %d", before, now, first+i), r.Index, want)
		}
	}
}

func TestALeaverReturnsOnlyIfItsKeyGainsAnOccurrence(t *testing.T) {
	for now, want := range map[string]int{"ab": Gone, "ba": Gone, "aab": 1, "bcaa": 3} {
		s := setOf("aba", 0, 3)
		leaver := s.Rows[2]
		s.Match(letters("ab"))
		s.sortByIndex()
		s.Match(letters(now))
		tu.Equal(t, now, leaver.Index, want)
	}
}

func TestOnlyTheLengthAndTheKeysOnScreenMakeAnEdit(t *testing.T) {
	for now, want := range map[string]bool{"abcde": false, "xbcdx": false, "abxde": true, "abcd": true, "abcdef": true} {
		tu.Equal(t, now, setOf("abcde", 1, 3).Edited(letters(now)), want)
	}
}

func TestHoldKeepsWhatWasInViewInPlace(t *testing.T) {
	// The view shows defg.
	for now, want := range map[string]int{
		"xxabcdefghij": 5, // Rows are added above it.
		"cdefghij":     1, // Rows are removed there.
		"abcefghij":    3, // Its top row is removed, and the rest close up.
		"dabcefghij":   3, // Its top row is moved away, and leaves the others where they are.
		"abcgfedhij":   3, // Its rows are shuffled.
		"ahij":         1, // They are all removed, and more.
	} {
		s := setOf("abcdefghij", 3, 4)
		s.Match(letters(now))
		first, offset := s.Hold(3, 4, 0)
		tu.Equal(t, now+": pixels above the view", 10*first+offset, 10*want)
	}
}
