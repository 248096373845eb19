package gioanim_test

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/font/gofont"
	"gioui.org/layout"
	"gioui.org/text"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func testTheme() *material.Theme {
	th := material.NewTheme()
	th.Shaper = text.NewShaper(text.NoSystemFonts(), text.WithCollection(gofont.Collection()))
	return th
}

func TestListOfEditorsScrolls(t *testing.T) {
	th := testTheme()
	for _, kind := range []string{"editor", "selectable"} {
		for _, over := range []time.Duration{2 * sec, 400 * ms, 80 * ms, 8 * ms} {
			s := newStage(new(gioanim.Scene))
			var (
				l       gioanim.List[int, item]
				editors [100]widget.Editor
				labels  [100]widget.Selectable
			)
			l.Axis = layout.Vertical
			items := numbered(100)
			s.show(func(gtx layout.Context) {
				l.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
					gtx.Constraints = layout.Exact(image.Pt(400, 40))
					if kind == "editor" {
						editors[it.id].SingleLine = true
						return material.Editor(th, &editors[it.id], "hint").Layout(gtx)
					}
					label := material.Body1(th, "some text to select")
					label.State = &labels[it.id]
					return label.Layout(gtx)
				})
			})
			s.slide(f32.Pt(50, 330), f32.Pt(0, -220), over)
			if l.Position.First != 5 {
				t.Errorf("%s, in %v: the first row is %d, want 5", kind, over, l.Position.First)
			}
		}
	}
}

func TestKeysLeaveAClickedEditorTheFocus(t *testing.T) {
	for _, early := range []bool{false, true} {
		s, th := phone(60, 1), testTheme()
		sc, list := gioanim.Scroller{Keys: true}, layout.List{Axis: layout.Vertical}
		var e widget.Editor
		s.show(func(gtx layout.Context) {
			for early {
				if _, ok := e.Update(gtx); !ok {
					break
				}
			}
			sc.Layout(gtx, &list, 1, func(gtx layout.Context, _ int) layout.Dimensions {
				gtx.Constraints = layout.Exact(image.Pt(400, 40))
				return material.Editor(th, &e, "").Layout(gtx)
			})
		})
		s.Click(f32.Pt(50, 10))
		s.Run(100 * ms)
		s.Type("hi")
		if e.Text() != "hi" {
			t.Errorf("Editor.Update first = %v: the text is %q", early, e.Text())
		}
	}
}

func TestSlantedSwipeOnALoneList(t *testing.T) {
	l := newTable(newStage(new(gioanim.Scene)), numbered(100))
	l.slide(f32.Pt(10, 350), f32.Pt(200, -180), 400*ms)
	tu.Equal(t, "the first row", l.Position.First, 4)
}

func TestABentSwipeDoesNotJump(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	l := newTable(s, numbered(100))
	finger := s.Touch(f32.Pt(10, 390)).MoveBy(f32.Pt(80, 0), 200*ms)
	finger.Wait()
	finger.MoveBy(f32.Pt(0, -200), sec)
	last := 0
	for range 100 {
		s.Run(10 * ms)
		now := l.Position.First*40 + l.Position.Offset
		tu.Near(t, "a frame's scroll", float64(now-last), 2, 6)
		last = now
	}
	tu.Near(t, "the whole scroll", float64(last), 200, 4)
}

func TestASecondFingerTapsAnotherRow(t *testing.T) {
	s := newStage(new(gioanim.Scene))
	var (
		l       gioanim.List[int, item]
		buttons [100]widget.Clickable
	)
	l.Axis = layout.Vertical
	clicks, items := 0, numbered(100)
	s.show(func(gtx layout.Context) {
		l.Layout(gtx, items, itemID, func(gtx layout.Context, it item) layout.Dimensions {
			if buttons[it.id].Clicked(gtx) {
				clicks++
			}
			return buttons[it.id].Layout(gtx, sized(400, 40))
		})
	})
	s.Touch(f32.Pt(10, 380))
	s.Run(100 * ms)
	s.Touch(f32.Pt(200, 100)).Hold(50 * ms).Lift().Wait()
	s.Run(50 * ms)
	tu.Equal(t, "clicks", clicks, 1)
}

// A program may reset a row's widgets when it is disabled, which would lose the click.
func TestATapMeasuresNoRow(t *testing.T) {
	s, items, disabled := phone(60, 1), numbered(100), 0
	l := gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
	s.show(func(gtx layout.Context) {
		l.Layout(gtx, items, itemID, func(gtx layout.Context, _ item) layout.Dimensions {
			if !gtx.Enabled() {
				disabled++
			}
			return blank(gtx)
		})
	})
	s.Touch(middle).MoveBy(f32.Pt(1, 2), 50*ms).Lift().Wait()
	tu.Equal(t, "disabled layouts", disabled, 0)
}
