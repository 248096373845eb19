//go:build wine

// These tests change the system's setting, so they are built only for a Wine prefix of their own.

package system_test

import (
	"fmt"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"golang.org/x/sys/windows"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/system"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// Values of the setting "Animation effects".
const off, on = 0, 1

// setAnimation changes the setting without saving it.
func setAnimation(t *testing.T, value uintptr) {
	t.Helper()
	const spiSetClientAreaAnimation = 0x1043
	succeeded, _, err := windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW").Call(spiSetClientAreaAnimation, 0, value, 0)
	if succeeded == 0 {
		t.Fatal("changing the setting:", err)
	}
}

func answer(w *system.Watcher) string { return fmt.Sprint(w.ReducedMotion(), w.Err()) }

func TestTheSettingIsKnownAtOnce(t *testing.T) {
	for value, want := range map[uintptr]string{off: "true <nil>", on: "false <nil>"} {
		setAnimation(t, value)
		w := system.Watch(nil)
		w.Stop()
		tu.Equal(t, "the answer", answer(w), want)
	}
}

func TestEachChangeWakesTheWindowOnce(t *testing.T) {
	setAnimation(t, on)
	wakes := make(chan string, 10)
	w := system.Watch(func() { wakes <- "wake" })
	defer w.Stop()
	setAnimation(t, off)
	process.NextLine(t, wakes)
	tu.Equal(t, "turned off", answer(w), "true <nil>")
	setAnimation(t, on)
	process.NextLine(t, wakes)
	tu.Equal(t, "turned on", answer(w), "false <nil>")

	// The setting is read once a second.
	time.Sleep(1500 * time.Millisecond)
	tu.Equal(t, "wakes without a change", len(wakes), 0)
	w.Stop()
	setAnimation(t, off)
	time.Sleep(1500 * time.Millisecond)
	tu.Equal(t, "wakes after Stop", len(wakes), 0)
}

func TestASceneFollowsTheSystem(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	var scene gioanim.Scene
	frame := func() (reduced bool) {
		scene.Layout(layout.Context{Ops: new(op.Ops)}, func(gtx layout.Context) layout.Dimensions {
			reduced = gioanim.ReducedMotion(gtx)
			return layout.Dimensions{}
		})
		return reduced
	}
	setAnimation(t, off)
	tu.Equal(t, "reduced in the first frame", frame(), true)
	setAnimation(t, on)
	process.WaitUntil(t, "the scene moves again", func() bool { return !frame() })
}
