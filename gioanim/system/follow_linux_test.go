//go:build !android

package system_test

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"github.com/brio-anim/brio/gioanim/system"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// window notes what a Watcher says each time that it is woken.
type window struct {
	*system.Watcher
	t     *testing.T
	wakes chan string
}

func watch(t *testing.T) *window {
	w := &window{t: t, wakes: make(chan string, 1000)}
	started := make(chan struct{})
	w.Watcher = system.Watch(func() {
		<-started
		w.wakes <- fmt.Sprint(w.ReducedMotion(), " ", w.Err())
	})
	close(started)
	t.Cleanup(w.Stop)
	return w
}

// next fails unless the very next wake brings this answer, with an error that has this cause.
func (w *window) next(reduced bool, cause string) {
	w.t.Helper()
	got := process.NextLine(w.t, w.wakes)
	if !strings.HasPrefix(got, fmt.Sprint(reduced)) || !strings.Contains(got, cause) {
		w.t.Fatalf("woken with %q, want %v and %q", got, reduced, cause)
	}
}

const sure = "<nil>"

func TestEachDesktopsSetting(t *testing.T) {
	const none = "gave no setting"
	for _, c := range []struct {
		values  values
		reduced bool
		cause   string
	}{
		{values{standard: uint32(1)}, true, sure},
		{values{standard: uint32(0), contrast: uint32(1)}, false, sure},
		{values{standard: uint32(2)}, false, sure},
		{values{standard: dbus.MakeVariant(uint32(1))}, true, sure},
		{values{gnome: false}, true, sure},
		{values{gnome: true}, false, sure},
		{values{kde: "0"}, true, sure},
		{values{kde: "0.0"}, true, sure},
		{values{kde: 0.0}, true, sure},
		{values{kde: "0.5"}, false, sure},
		{values{kde: ""}, false, sure},
		{values{standard: uint32(0), gnome: true, kde: "0"}, true, sure},
		{values{standard: "1", gnome: false}, true, sure},
		{values{contrast: uint32(1)}, false, none},
		{values{standard: false, gnome: uint32(1), kde: "fast"}, false, none},
	} {
		t.Run(fmt.Sprint(c.values), func(t *testing.T) {
			newBus(t).portal(c.values)
			watch(t).next(c.reduced, c.cause)
		})
	}
}

func TestOnlyAChangeWakesTheWindow(t *testing.T) {
	b := newBus(t)
	p := b.portal(values{standard: uint32(0), gnome: true})
	w := watch(t)
	w.next(false, sure)
	tu.NoAllocs(t, "a frame's questions", func() { _, _ = w.ReducedMotion(), w.Err() })

	for range 50 {
		p.change(gnome, false)
		p.change(standard, uint32(1))
		p.change(gnome, true)
		p.change(contrast, uint32(0))
		p.change(standard, "0")
		p.emit("too short")
		p.emit(1, 2, 3)
		p.change(standard, uint32(0))
	}
	for range 50 {
		w.next(true, sure)
		w.next(false, sure)
	}

	// The bus has passed on the stranger's signal by the time that it answers the stranger.
	stranger := portal{t: t, conn: b.connect()}
	stranger.change(gnome, false)
	stranger.clients()
	tu.NoError(t, p.conn.Close())
	w.next(false, "has stopped")
}

func TestWatchersShareOneConnection(t *testing.T) {
	p := newBus(t).portal(values{gnome: false})
	first := watch(t)
	first.next(true, sure)
	second := watch(t)
	tu.Equal(t, "known at once", second.ReducedMotion(), true)
	tu.Equal(t, "clients", p.clients(), 2)
	first.Stop()
	p.change(gnome, true)
	second.next(false, sure)
	tu.Equal(t, "the first one's last answer", first.ReducedMotion(), true)
}

func TestALateAnswer(t *testing.T) {
	p := newBus(t).slowPortal(values{gnome: false})
	w := watch(t)
	p.waitUntilAsked()
	tu.Equal(t, "the error meanwhile", w.Err(), system.ErrPending)
	tu.Equal(t, "reduced meanwhile", w.ReducedMotion(), false)
	close(p.mayAnswer)
	w.next(true, sure)
}

func TestALateAnswerDoesNotUndoANewerChange(t *testing.T) {
	p := newBus(t).slowPortal(values{gnome: true, kde: "0"})
	w := watch(t)
	p.waitUntilAsked()
	p.change(gnome, false)
	w.next(true, sure)
	p.change(kde, "1")
	p.change(gnome, true)
	w.next(false, sure)
	close(p.mayAnswer)
	// Nothing shows that an answer has been ignored, so give it time to do harm.
	time.Sleep(100 * time.Millisecond)
	tu.NoError(t, p.conn.Close())
	w.next(false, "has stopped")
}

func TestAWrongAnswer(t *testing.T) {
	for _, c := range []struct {
		readAll any
		cause   string
	}{
		{func([]string) (string, *dbus.Error) { return "yes", nil }, "gave no setting"},
		{func([]string) *dbus.Error { return nil }, "gave no setting"},
		{func([]string) *dbus.Error { return dbus.MakeFailedError(io.ErrClosedPipe) }, "closed pipe"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			p := portal{t: t, conn: newBus(t).serve(c.readAll)}
			w := watch(t)
			w.next(false, c.cause)
			p.change(standard, uint32(1))
			w.next(true, sure)
		})
	}
}

func TestAPortalThatComesAndGoes(t *testing.T) {
	b := newBus(t)
	w := watch(t)
	w.next(false, "asking the desktop portal")
	first := b.portal(values{gnome: false})
	w.next(true, sure)
	tu.NoError(t, first.conn.Close())
	w.next(true, "has stopped")
	b.portal(values{standard: uint32(0)})
	w.next(false, sure)
}

func TestABusThatDies(t *testing.T) {
	b := newBus(t)
	b.portal(values{gnome: false})
	w := watch(t)
	w.next(true, sure)
	tu.NoError(t, b.daemon.Process.Kill())
	w.next(true, "bus has closed")
}

func watchIsRunning() bool {
	stacks := make([]byte, 1<<20)
	return strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "system.followPortal")
}

func TestStopWhileThePortalNeverAnswers(t *testing.T) {
	p := newBus(t).slowPortal(nil)
	w := watch(t)
	p.waitUntilAsked()
	tu.Equal(t, "clients", p.clients(), 2)
	tu.Equal(t, "running", watchIsRunning(), true)
	w.Stop()
	w.Stop()
	p.change(gnome, false)
	process.WaitUntil(t, "the watch has left the bus and ended", func() bool { return p.clients() == 1 && !watchIsRunning() })
	tu.Equal(t, "wakes", len(w.wakes), 0)
	tu.Equal(t, "the error", w.Err(), system.ErrPending)
}

func TestStopWhileTheBusNeverAnswers(t *testing.T) {
	socket := filepath.Join(shortTempDir(t), "bus")
	listener, err := net.Listen("unix", socket)
	tu.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+socket)
	w := watch(t)
	conn, err := listener.Accept()
	tu.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	w.Stop()
	process.WaitUntil(t, "the watch has ended", func() bool { return !watchIsRunning() })
}

func TestFindingTheBusLaunchesNone(t *testing.T) {
	b := newBus(t)
	b.portal(values{gnome: false})
	// This launcher leaves a mark if it is run.
	mark := filepath.Join(b.dir, "launched")
	tu.NoError(t, os.WriteFile(filepath.Join(b.dir, "dbus-launch"), []byte("#!/bin/sh\n: >"+mark), 0o700))
	t.Setenv("PATH", b.dir)
	for _, address := range []string{"", "autolaunch:"} {
		t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
		t.Setenv("XDG_RUNTIME_DIR", b.dir)
		w := watch(t)
		w.next(true, sure)
		w.Stop()
		t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
		w = watch(t)
		w.next(false, "connecting to the session bus")
		w.Stop()
		t.Setenv("XDG_RUNTIME_DIR", "")
		w = watch(t)
		tu.ErrorHas(t, w.Err(), "there is no session bus")
		w.Stop()
	}
	_, err := os.Stat(mark)
	tu.Equal(t, "nothing was launched", os.IsNotExist(err), true)
}
