package gioanim_test

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
)

const (
	ms  = time.Millisecond
	sec = time.Second
)

var linear = gioanim.Tween(sec, nil)

// stage is a window that runs a body on every frame, in a scene or without one.
type stage struct {
	*animtest.Window
	scene *gioanim.Scene
	// next runs once, at the start of the next frame.
	next func(layout.Context)
}

func newStage(scene *gioanim.Scene) *stage {
	return &stage{Window: &animtest.Window{Rate: 100}, scene: scene}
}

func sceneStage() *stage { return newStage(new(gioanim.Scene)) }

func sceneAt(rate float64) *stage {
	s := sceneStage()
	s.Rate = rate
	return s
}

func (s *stage) show(body func(gtx layout.Context)) {
	content := func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		if next := s.next; next != nil {
			s.next = nil
			next(gtx)
		}
		body(gtx)
		return layout.Dimensions{Size: gtx.Constraints.Max}
	}
	s.Show(func(gtx layout.Context) layout.Dimensions {
		if s.scene == nil {
			return content(gtx)
		}
		return s.scene.Layout(gtx, content)
	})
}

// do draws a frame that starts with an action.
func (s *stage) do(action func(gtx layout.Context)) {
	s.next = action
	s.Frame()
}

// where returns the centre of a labelled box, as Gio's input router sees it.
func (s *stage) where(t testing.TB, label string) f32.Point {
	t.Helper()
	center, ok := s.Find(label)
	if !ok {
		t.Fatalf("%s is not on screen", label)
	}
	return center
}

func (s *stage) shows(label string) bool {
	_, ok := s.Find(label)
	return ok
}

// bothWays runs a test without a Scene and with one.
func bothWays(t *testing.T, test func(t *testing.T, s *stage)) {
	t.Run("alone", func(t *testing.T) { test(t, newStage(nil)) })
	t.Run("scene", func(t *testing.T) { test(t, newStage(new(gioanim.Scene))) })
}

// checkSmooth holds a scenario to the kit's checks, without a Scene and with one.
func checkSmooth(t *testing.T, tolerance, maxSpeed float64, scenario func(s *stage)) {
	bothWays(t, func(t *testing.T, kind *stage) {
		play := func(w *animtest.Window) {
			s := &stage{Window: w}
			if kind.scene != nil {
				s.scene = new(gioanim.Scene)
			}
			scenario(s)
		}
		animtest.CheckRates(t, tolerance, play)
		animtest.CheckNoJumps(t, maxSpeed, play)
	})
}

func labelled(gtx layout.Context, label string, width, height int) layout.Dimensions {
	defer clip.Rect{Max: image.Pt(width, height)}.Push(gtx.Ops).Pop()
	semantic.DescriptionOp(label).Add(gtx.Ops)
	return layout.Dimensions{Size: image.Pt(width, height)}
}

func box(label string) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions { return labelled(gtx, label, 100, 100) }
}

func blank(layout.Context) layout.Dimensions { return layout.Dimensions{Size: image.Pt(100, 100)} }

func sized(width, height int) layout.Widget {
	return func(layout.Context) layout.Dimensions { return layout.Dimensions{Size: image.Pt(width, height)} }
}
