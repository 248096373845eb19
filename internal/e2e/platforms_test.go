//go:build linux && e2e && platforms

package e2e

import (
	"regexp"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// window is a program that fills a screen. It has a line in frames for each frame that it draws.
type window struct {
	*screen
	frames <-chan string
}

// matching passes on the lines that match a pattern.
func matching(pattern string, lines <-chan string) <-chan string {
	wanted, matches := regexp.MustCompile(pattern), make(chan string, cap(lines))
	go func() {
		defer close(matches)
		for line := range lines {
			if wanted.MatchString(line) {
				matches <- line
			}
		}
	}()
	return matches
}

// rests fails unless the window has drawn a motion's worth of frames, and then stops.
func (w window) rests() {
	w.t.Helper()
	if drawn := waitUntilAsleep(w.t, w.frames); drawn < 5 {
		w.t.Fatalf("only %d frames were drawn", drawn)
	}
}

func checkTheReadmesProgram(t *testing.T, w window) {
	w.springTheBar()
	w.rests()
	tu.Equal(t, "the bar at rest", w.run(50, isBlue), 100)
}

func checkTheSheet(t *testing.T, w window) {
	w.dragTheSheet()
	w.rests()
	tu.Equal(t, "the top row at rest", w.run(0, isBlue), 640)
}
