//go:build linux && e2e && platforms

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/brio-anim/brio/internal/testutil/process"
)

// onWayland runs a program under a Weston that fills a screen and takes its pointer.
func onWayland(t *testing.T, program string) window {
	s, socket := newScreen(t), filepath.Join(t.TempDir(), "wayland")
	s.start(exec.Command("weston", "--no-config", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman",
		"--width=640", "--height=480", "--idle-time=0", "--socket="+socket, "--log="+os.DevNull))
	process.WaitUntil(t, "Weston listens", func() bool {
		_, err := os.Stat(socket)
		return err == nil
	})
	// Without a display, Gio cannot fall back on X11. Each frame shows in the log of Wayland's messages.
	log := s.start(exec.Command("sh", "-c", `unset DISPLAY EGL_PLATFORM; WAYLAND_DISPLAY="$1" WAYLAND_DEBUG=client exec "$0" 2>&1`, program, socket))
	return window{s, matching(`-> wl_surface.\d+\.attach\(`, log)}
}

func TestWayland(t *testing.T) {
	t.Run("readme", func(t *testing.T) { checkTheReadmesProgram(t, onWayland(t, programOf(t, "README.md"))) })
	t.Run("drag", func(t *testing.T) { checkTheSheet(t, onWayland(t, process.Build(t, "internal/e2e/testdata/sheet"))) })
}
