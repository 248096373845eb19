//go:build !android

package system_test

import (
	"testing"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

func TestASceneFollowsTheSystem(t *testing.T) {
	if !inOwnProcess(t) {
		return
	}
	p := newBus(t).slowPortal(values{gnome: false})
	var (
		scene, other gioanim.Scene
		ops          op.Ops
		reduced      bool
	)
	ask := func(gtx layout.Context) layout.Dimensions {
		reduced = gioanim.ReducedMotion(gtx)
		return layout.Dimensions{Size: gtx.Constraints.Min}
	}
	frame := func(s *gioanim.Scene) bool {
		ops.Reset()
		s.Layout(layout.Context{Ops: &ops}, ask)
		return reduced
	}
	virtual := func() bool {
		new(animtest.Window).Show(func(gtx layout.Context) layout.Dimensions { return new(gioanim.Scene).Layout(gtx, ask) })
		return reduced
	}

	virtual()
	tu.Equal(t, "watching under animtest", watchIsRunning(), false)
	tu.Equal(t, "reduced before the answer", frame(&scene), false)
	p.waitUntilAsked()
	close(p.mayAnswer)
	process.WaitUntil(t, "the scene is reduced", func() bool { return frame(&scene) })
	tu.Equal(t, "another scene", frame(&other), true)
	tu.Equal(t, "clients", p.clients(), 2)
	tu.Equal(t, "under animtest", virtual(), false)
	other.FullMotion = true
	tu.Equal(t, "with FullMotion", frame(&other), false)
	p.change(gnome, true)
	process.WaitUntil(t, "the scene moves again", func() bool { return !frame(&scene) })
}
