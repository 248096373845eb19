package draw_test

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func button(gtx layout.Context, b *widget.Clickable, at image.Point) layout.Dimensions {
	defer op.Offset(at).Push(gtx.Ops).Pop()
	return b.Layout(gtx, func(layout.Context) layout.Dimensions { return layout.Dimensions{Size: image.Pt(100, 100)} })
}

func TestBlockerKeepsClicksFromContentThatIsPolledElsewhere(t *testing.T) {
	for name, c := range map[string]struct {
		// The button is at x, and then at later.
		x, later int
		deferred bool
		// shrinks is set if the content then claims less room than its button has.
		shrinks bool
	}{
		"within its bounds": {},
		"beyond them":       {x: 200, later: 200},
		"moving":            {x: 200, later: 400},
		"left outside them": {shrinks: true},
		"deferred":          {deferred: true},
	} {
		var (
			w       animtest.Window
			blocker draw.Blocker
			b       widget.Clickable
		)
		x, clicks, leaving, shrunk := c.x, 0, false, false
		content := func(gtx layout.Context) layout.Dimensions {
			tu.Equal(t, name+": enabled", gtx.Enabled(), true)
			call, dims := draw.Record(gtx, func(gtx layout.Context) layout.Dimensions { return button(gtx, &b, image.Pt(x, 0)) })
			if shrunk {
				dims.Size = image.Pt(10, 10)
			}
			if c.deferred {
				op.Defer(gtx.Ops, call)
			} else {
				call.Add(gtx.Ops)
			}
			return dims
		}
		w.Show(func(gtx layout.Context) layout.Dimensions {
			defer blocker.End(&gtx)
			if b.Clicked(gtx) {
				clicks++
			}
			if !leaving {
				return content(gtx)
			}
			call, dims := blocker.Record(gtx, content)
			call.Add(gtx.Ops)
			return dims
		})
		w.Click(f32.Pt(float32(x+50), 50))
		tu.Equal(t, name+": clicks before it leaves", clicks, 1)
		leaving = true
		for _, x = range []int{c.x, c.later} {
			w.Frame()
			w.Click(f32.Pt(float32(x+50), 50))
			tu.Equal(t, name+": clicks while it leaves", clicks, 1)
			shrunk = c.shrinks
		}
	}
}

func TestBlockedContentGetsItsFramesButNoKeys(t *testing.T) {
	var w animtest.Window
	var blocker draw.Blocker
	keys, alarm := 0, w.Now().Add(time.Second)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		defer blocker.End(&gtx)
		_, dims := blocker.Record(gtx, func(gtx layout.Context) layout.Dimensions {
			if _, ok := gtx.Event(key.Filter{Name: "A"}); ok {
				keys++
			}
			if gtx.Now.Before(alarm) {
				gtx.Execute(op.InvalidateCmd{At: alarm})
			}
			return layout.Dimensions{}
		})
		return dims
	})
	tu.Equal(t, "time until it sleeps", w.RunUntilIdle(t), time.Second)
	w.Key("A", 0)
	tu.Equal(t, "keys", keys, 0)
}

func TestBlockerLeavesADisabledContextDisabled(t *testing.T) {
	var blocker draw.Blocker
	enabled := true
	blocker.Record(layout.Context{Ops: new(op.Ops)}.Disabled(), func(gtx layout.Context) layout.Dimensions {
		enabled = gtx.Enabled()
		return layout.Dimensions{}
	})
	tu.Equal(t, "enabled", enabled, false)
}
