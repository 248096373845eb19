//go:build linux && e2e

package e2e

import (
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

// programOf builds the whole program on a page of the docs.
func programOf(t *testing.T, page string) *exec.Cmd {
	text, err := os.ReadFile(filepath.Join(process.Root(t), page))
	tu.NoError(t, err)
	source, program := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "program")
	tu.NoError(t, os.WriteFile(source, regexp.MustCompile("(?s)```go\n(package main.*?)```").FindSubmatch(text)[1], 0o600))
	if out, err := exec.Command("go", "build", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", page, err, out)
	}
	return exec.Command(program)
}

func TestTheReadmesProgram(t *testing.T) {
	s := newScreen(t)
	s.start(programOf(t, "README.md"))
	process.WaitUntil(t, "the bar is short", func() bool { return s.run(50, isBlue) == 100 })
	s.input("mousemove 50 50 click 1")
	process.WaitUntil(t, "the bar is long", func() bool { return s.run(50, isBlue) == 500 })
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
	reach("sheet 300.0 list 0")
	process.WaitUntil(t, "the sheet is on screen", func() bool { return s.run(310, isBlue) == 640 })
	s.input("mousemove 300 400 mousedown 1 mousemove 300 390 mousemove 300 200")
	reach("sheet 100.0 list 0")
	process.WaitUntil(t, "the sheet is under the mouse", func() bool { return s.run(100, isBlue) == 640 && s.run(99, isBlue) == 0 })
	s.input("sleep 0.2 mouseup 1")
	reach("sheet 0.0 list 0")
	// Gio scrolls 10 pixels as X11 presses the wheel's button, and 10 as it releases it.
	// Only the state after both is sure to be drawn.
	for _, scrolled := range []string{"20", "40", "60"} {
		s.input("click 5")
		reach("sheet 0.0 list " + scrolled)
	}
}
