package overlay_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const (
	ms  = time.Millisecond
	sec = time.Second
)

type (
	C = layout.Context
	D = layout.Dimensions
)

// screen is a window of 400 by 600 with a scene.
type screen struct {
	*animtest.Window
	scene     gioanim.Scene
	direction system.TextDirection
	// next runs once, at the start of the next frame.
	next func(C)
	// focused reports whether a tag has the focus, as of the last frame.
	focused func(event.Tag) bool
}

func show(rate float64, w layout.Widget) *screen {
	s := &screen{Window: &animtest.Window{Size: image.Pt(400, 600), Rate: rate}}
	content := func(gtx C) D {
		if next := s.next; next != nil {
			s.next = nil
			next(gtx)
		}
		return w(gtx)
	}
	s.Show(func(gtx C) D {
		if gtx.Locale.Direction = s.direction; s.focused == nil {
			s.focused = gtx.Focused
		}
		return s.scene.Layout(gtx, content)
	})
	return s
}

// do acts at the start of a frame, and runs until nothing moves.
func (s *screen) do(t *testing.T, action func(C)) {
	t.Helper()
	s.next = action
	s.Frame()
	s.Run(2 * sec)
}

func (s *screen) area(name string) image.Rectangle {
	bounds, _ := s.Bounds(name)
	return bounds
}

func (s *screen) press(name key.Name) {
	s.Key(name, 0)
	s.Run(2 * sec)
}

func (s *screen) click(t *testing.T, name string) {
	t.Helper()
	at, found := s.Find(name)
	tu.Equal(t, name+" is on screen", found, true)
	s.Click(at)
	s.Run(2 * sec)
}

func named(gtx C, name string, width, height int) D {
	size := gtx.Constraints.Constrain(image.Pt(width, height))
	defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	semantic.DescriptionOp(name).Add(gtx.Ops)
	return D{Size: size}
}

func box(name string, width, height int) layout.Widget {
	return func(gtx C) D { return named(gtx, name, width, height) }
}

// button counts its clicks, wherever it is polled.
type button struct {
	widget.Clickable
	name   string
	clicks int
}

func (b *button) poll(gtx C) (clicked bool) {
	for b.Clicked(gtx) {
		b.clicks, clicked = b.clicks+1, true
	}
	return clicked
}

func (b *button) layout(gtx C) D {
	b.poll(gtx)
	gtx.Constraints.Min = image.Point{}
	return b.Layout(gtx, func(gtx C) D { return named(gtx, b.name, 100, 40) })
}

func column(gtx C, children ...layout.Widget) D {
	var rigid [8]layout.FlexChild
	for i, child := range children {
		rigid[i] = layout.Rigid(child)
	}
	return layout.Flex{Axis: layout.Vertical}.Layout(gtx, rigid[:len(children)]...)
}

func eachRate(t *testing.T, test func(t *testing.T, rate float64)) {
	for _, rate := range []float64{24, 60, 240} {
		t.Run(fmt.Sprint(rate), func(t *testing.T) { test(t, rate) })
	}
}

// modal is an overlay of any kind.
type modal struct {
	open, persistent *bool
	first, after     *event.Tag
	layout           func(gtx C, page, body layout.Widget) D
	dismissed        func(C) bool
}

var kinds = map[string]func() modal{
	"Dialog": func() modal {
		d := new(overlay.Dialog)
		return modal{&d.Open, &d.Persistent, &d.FocusFirst, &d.FocusAfter, d.Layout, d.Dismissed}
	},
	"Sheet": func() modal {
		d := new(overlay.Sheet)
		return modal{&d.Open, &d.Persistent, &d.FocusFirst, &d.FocusAfter, d.Layout, d.Dismissed}
	},
	"Popover": func() modal {
		d := new(overlay.Popover)
		return modal{&d.Open, &d.Persistent, &d.FocusFirst, &d.FocusAfter, d.Layout, d.Dismissed}
	},
}
