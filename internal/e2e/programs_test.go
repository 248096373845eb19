//go:build linux && e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

func isBlue(_, g, b uint8) bool  { return g < 50 && b > 150 }
func isWhite(r, g, b uint8) bool { return min(r, g, b) == 255 }

// sourceOf saves the whole program on a page of the docs as a file.
func sourceOf(t *testing.T, page string) string {
	text, err := os.ReadFile(filepath.Join(process.Root(t), page))
	tu.NoError(t, err)
	source := filepath.Join(t.TempDir(), "main.go")
	tu.NoError(t, os.WriteFile(source, regexp.MustCompile("(?s)```go\n(package main.*?)```").FindSubmatch(text)[1], 0o600))
	return source
}

// programOf builds the whole program on a page of the docs.
func programOf(t *testing.T, page string) string {
	program := filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("go", "build", "-o", program, sourceOf(t, page)).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", page, err, out)
	}
	return program
}

// clickTheBar sends the README's bar from one width to the other, and reports whether it was seen at a third.
// The rows that it uses are on the bar with or without the title that Gio draws on Wayland.
func (s *screen) clickTheBar(from, to int) (seenMoving bool) {
	s.t.Helper()
	process.WaitUntil(s.t, fmt.Sprint("the bar starts at ", from), func() bool { return s.run(50, isBlue) == from })
	s.input("mousemove 50 70 click 1")
	process.WaitUntil(s.t, fmt.Sprint("the bar reaches ", to), func() bool {
		width := s.run(50, isBlue)
		seenMoving = seenMoving || width > 0 && width != from && width != to
		return width == to
	})
	return seenMoving
}

// springTheBar takes the README's bar out and back. A busy machine may miss the motion, so it has several tries.
func (s *screen) springTheBar() {
	s.t.Helper()
	for range 3 {
		if out, back := s.clickTheBar(100, 500), s.clickTheBar(500, 100); out || back {
			return
		}
	}
	s.t.Fatal("the bar jumps")
}

// sheetIsAt waits until the top of testdata/sheet is in a row of the screen.
func (s *screen) sheetIsAt(y int) {
	s.t.Helper()
	process.WaitUntil(s.t, fmt.Sprint("the sheet is at ", y), func() bool {
		return s.run(y, isBlue) == 640 && (y == 0 || s.run(y-1, isBlue) == 0)
	})
}

// dragTheSheet pulls testdata/sheet most of the way up, and lets it settle at the top.
func (s *screen) dragTheSheet() {
	s.t.Helper()
	s.sheetIsAt(300)
	s.input("mousemove 300 400 mousedown 1 mousemove 300 390 mousemove 300 300")
	s.sheetIsAt(200)
	s.input("mousemove 300 200")
	s.sheetIsAt(100)
	s.input("sleep 0.2 mouseup 1")
	s.sheetIsAt(0)
}

func TestTheReadmesProgram(t *testing.T) {
	s := newScreen(t)
	s.start(exec.Command(programOf(t, "README.md")))
	s.springTheBar()
}

func TestASheetWithAList(t *testing.T) {
	s := newScreen(t)
	states := s.start(exec.Command(process.Build(t, "internal/e2e/testdata/sheet")))
	reach := func(state string) {
		t.Helper()
		for line := ""; line != state; {
			line = process.NextLine(t, states)
			t.Logf("%s, waiting for %s", line, state)
		}
	}
	s.dragTheSheet()
	reach("sheet 0.0 list 0")
	// Gio scrolls 10 pixels as X11 presses the wheel's button, and 10 as it releases it.
	// Only the state after both is sure to be drawn.
	for _, scrolled := range []string{"20", "40", "60"} {
		s.input("click 5")
		reach("sheet 0.0 list " + scrolled)
	}
}
