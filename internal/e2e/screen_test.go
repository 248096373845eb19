//go:build linux && e2e

package e2e

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// screen is an X server of the test's own, 640 by 480.
type screen struct {
	t           *testing.T
	env         []string
	framebuffer string
}

func newScreen(t *testing.T) *screen {
	dir := t.TempDir()
	display := process.NextLine(t, process.Start(t, exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-fbdir", dir, "-nolisten", "tcp", "-noreset")))
	env := append(os.Environ(), "DISPLAY=:"+display, "WAYLAND_DISPLAY=none", "XDG_RUNTIME_DIR="+dir, "EGL_PLATFORM=x11", process.NoBus)
	return &screen{t, env, filepath.Join(dir, "Xvfb_screen0")}
}

// start runs a program on the screen, and returns its lines of output.
func (s *screen) start(cmd *exec.Cmd) <-chan string {
	cmd.Env = s.env
	return process.Start(s.t, cmd)
}

// input runs xdotool's commands.
func (s *screen) input(commands string) {
	s.t.Helper()
	cmd := exec.Command("xdotool", strings.Fields(commands)...)
	cmd.Env = s.env
	tu.NoError(s.t, cmd.Run())
}

// dump returns what is on the screen, as an XWD file.
func (s *screen) dump() []byte {
	xwd, err := os.ReadFile(s.framebuffer)
	tu.NoError(s.t, err)
	return xwd
}

// run returns how many pixels in a row, from the left, pass a test.
func (s *screen) run(y int, passes func(r, g, b uint8) bool) (pixels int) {
	xwd := s.dump()
	field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
	headerSize, stride, colors := field(0), field(12), field(19)
	for row := xwd[headerSize+12*colors+y*stride:][:stride]; len(row) > 0 && passes(row[2], row[1], row[0]); row = row[4:] {
		pixels++
	}
	return pixels
}

// waitUntilAsleep takes a line for each frame, and returns how many came before a
// second and a half passed without one. That is longer than a tick of the showcase's clock.
func waitUntilAsleep(t *testing.T, frames <-chan string) (drawn int) {
	t.Helper()
	for deadline := time.After(process.Patience); ; drawn++ {
		select {
		case _, open := <-frames:
			tu.Equal(t, "still running", open, true)
		case <-time.After(1500 * time.Millisecond):
			return drawn
		case <-deadline:
			t.Fatal("the window never stopped drawing")
		}
	}
}
