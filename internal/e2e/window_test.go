//go:build linux && e2e

package e2e

import (
	"fmt"
	"os/exec"
	"syscall"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// Places in the showcase, at 640 by 480.
const (
	menuButton  = "30 78"
	slowMotion  = "320 454"
	scrim       = "600 300"
	drawerWidth = 260
)

// desktop is the showcase on an X server of its own.
type desktop struct {
	*screen
	app   *exec.Cmd
	trace <-chan string
}

type frame struct {
	now, clock int64
	page       string
	drawer     float64
}

func newDesktop(t *testing.T, flags ...string) *desktop {
	program := process.Build(t, "gioexample")
	d := &desktop{screen: newScreen(t), app: exec.Command(program, append(flags, "-trace", "-size", "640x480")...)}
	d.trace = d.start(d.app)
	d.frame()
	return d
}

func (d *desktop) frame() (f frame) {
	d.t.Helper()
	_, err := fmt.Sscanf(process.NextLine(d.t, d.trace), "now=%d page=%s drawer=%f clock=%d", &f.now, &f.page, &f.drawer, &f.clock)
	tu.NoError(d.t, err)
	return f
}

func (d *desktop) frameWhere(found func(frame) bool) frame {
	d.t.Helper()
	for deadline := time.Now().Add(process.Patience); time.Now().Before(deadline); {
		if f := d.frame(); found(f) {
			return f
		}
	}
	d.t.Fatal("the frame never came")
	return frame{}
}

func (s *screen) click(place string) {
	s.t.Helper()
	s.input("mousemove " + place + " click 1")
}

// whiteFromLeft measures the drawer on screen.
func (s *screen) whiteFromLeft() int { return s.run(300, isWhite) }

func TestGalleryMovesUntilAKeyScrollsItAway(t *testing.T) {
	d := newDesktop(t)
	first := d.frame()
	d.frameWhere(func(f frame) bool { return f.now > first.now+1000 })
	tu.Equal(t, "the page", first.page, "Gallery")
	// With no window manager, keys go to the window under the pointer.
	d.input("mousemove " + scrim + " key Next key Next key Next key Next")
	waitUntilAsleep(t, d.trace)
}

func TestDrawerInARealWindow(t *testing.T) {
	d := newDesktop(t, "-page", "inbox")
	waitUntilAsleep(t, d.trace)
	tu.Equal(t, "drawer on screen at first", d.whiteFromLeft(), 0)

	// Slow motion leaves time to catch the drawer on its way, even on a busy machine.
	const speed = 0.2
	d.click(slowMotion)
	d.click(menuButton)
	before := d.frameWhere(func(f frame) bool { return f.drawer > 20 })
	tu.NoError(t, d.app.Process.Signal(syscall.SIGSTOP))
	time.Sleep(2 * time.Second) // This is the stall.
	halfway := d.whiteFromLeft()
	if halfway <= 0 || halfway >= drawerWidth {
		t.Fatalf("%d pixels of the drawer show in mid-motion", halfway)
	}
	resumed := time.Now()
	tu.NoError(t, d.app.Process.Signal(syscall.SIGCONT))

	after := d.frameWhere(func(f frame) bool {
		if f.now < resumed.UnixMilli() {
			before = f
		}
		return f.now >= resumed.UnixMilli()
	})
	const topSpeed = 1720 // The spring's, in dp per second.
	if moved := after.drawer - before.drawer; moved <= 0 || moved > topSpeed*speed*0.05 {
		t.Fatalf("across the stall the drawer went from %v to %v", before.drawer, after.drawer)
	}
	tu.Equal(t, "the clock after the stall", after.clock, after.now/1000)

	process.WaitUntil(t, "the drawer is open on screen", func() bool { return d.whiteFromLeft() == drawerWidth })
	d.click(scrim)
	d.frameWhere(func(f frame) bool { return f.drawer == 0 })
	waitUntilAsleep(t, d.trace)
	tu.Equal(t, "drawer on screen at last", d.whiteFromLeft(), 0)
}
