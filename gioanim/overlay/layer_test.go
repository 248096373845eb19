package overlay_test

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/overlay"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// form is a page with two buttons, and an overlay with two more. The program polls them all before the layout.
type form struct {
	*screen
	modal
	opener, other, pay, cancel button
	dismissals, escapes        int
}

func eachForm(t *testing.T, test func(t *testing.T, f *form)) {
	for name, build := range kinds {
		for _, reduced := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", reduced: ", reduced), func(t *testing.T) {
				f := &form{modal: build(), opener: button{name: "open"}, other: button{name: "other"}, pay: button{name: "pay"}, cancel: button{name: "cancel"}}
				page := func(gtx C) D {
					gtx.Constraints.Min = image.Point{}
					return column(gtx, f.opener.layout, f.other.layout)
				}
				body := func(gtx C) D { return column(gtx, f.pay.layout, box("text", 100, 40), f.cancel.layout) }
				f.screen = show(60, func(gtx C) D {
					f.other.poll(gtx)
					*f.open = (*f.open || f.opener.poll(gtx)) && !f.pay.poll(gtx)
					dims := f.layout(gtx, page, body)
					if f.dismissed(gtx) {
						f.dismissals++
					}
					if _, heard := gtx.Event(key.Filter{Name: key.NameEscape}); heard {
						f.escapes++
					}
					return dims
				})
				f.scene.ReducedMotion = reduced
				test(t, f)
			})
		}
	}
}

func (f *form) openByKeys() {
	f.press(key.NameTab)
	f.press(key.NameReturn)
}

func TestEachWayDismisses(t *testing.T) {
	eachForm(t, func(t *testing.T, f *form) {
		for i, way := range []func(){
			func() { f.Key(key.NameEscape, 0) }, func() { f.Queue(key.Event{Name: key.NameBack}) },
			func() { f.Click(f32.Pt(50, 60)) }, func() { f.Touch(f32.Pt(390, 10)).Lift().Wait() }, func() { f.SecondaryClick(f32.Pt(390, 10)) },
		} {
			f.click(t, "open")
			f.click(t, "text")
			tu.Equal(t, "open after a press in the body", *f.open, true)
			way()
			f.RunUntilIdle(t)
			tu.Equal(t, fmt.Sprint("open after way ", i), *f.open || !f.area("pay").Empty(), false)
			tu.Equal(t, "dismissals", f.dismissals, i+1)
		}
		tu.Equal(t, "clicks on the page", f.other.clicks, 0)
		f.click(t, "other")
		tu.Equal(t, "clicks once it has closed", f.other.clicks, 1)
	})
}

func TestAPersistentOneStays(t *testing.T) {
	eachForm(t, func(t *testing.T, f *form) {
		*f.persistent = true
		f.click(t, "open")
		f.press(key.NameEscape)
		f.click(t, "other")
		f.swipe(f.area("text"), 300)
		tu.Equal(t, "open", *f.open && f.area("pay").In(image.Rect(0, 0, 400, 600)), true)
		tu.Equal(t, "dismissals, escapes and clicks on the page", [3]int{f.dismissals, f.escapes, f.other.clicks}, [3]int{})
		f.click(t, "pay")
		tu.Equal(t, "closed by the program, which is no dismissal", *f.open || f.dismissals > 0, false)
	})
}

func (s *screen) swipe(from image.Rectangle, down float32) {
	s.Touch(layout.FPt(from.Min).Add(f32.Pt(9, 9))).MoveBy(f32.Pt(0, down), 200*ms).Lift()
	s.Run(2 * sec)
}

func TestAClosedOneClaimsNoKeyAndSleeps(t *testing.T) {
	eachForm(t, func(t *testing.T, f *form) {
		f.click(t, "open")
		tu.Equal(t, "frames while open", f.Run(sec), 0)
		f.click(t, "pay")
		f.Queue(key.Event{Name: key.NameEscape})
		tu.Equal(t, "escapes that reach the program", f.escapes, 1)
		frames := f.Frames()
		f.Queue(key.Event{Name: key.NameBack})
		f.Run(sec)
		tu.Equal(t, "frames for Back", f.Frames(), frames)
	})
}

func TestThePageHearsNoKeyAndTabStaysInTheBody(t *testing.T) {
	eachForm(t, func(t *testing.T, f *form) {
		f.openByKeys()
		f.press(key.NameReturn)
		tu.Equal(t, "clicks on the opener", f.opener.clicks, 1)
		var stops string
		for _, shift := range "0000001111110" {
			f.Key(key.NameTab, key.ModShift*key.Modifiers(shift-'0'))
			f.RunUntilIdle(t)
			stop := "-"
			for _, b := range []*button{&f.opener, &f.other, &f.pay, &f.cancel} {
				if f.focused(&b.Clickable) {
					stop = b.name[:1]
				}
			}
			stops += stop
		}
		tu.Equal(t, "where Tab and Shift+Tab stop", stops, "pc-pc--cp-cpc")
	})
}

func TestASecondReturnDoesNothing(t *testing.T) {
	eachForm(t, func(t *testing.T, f *form) {
		f.openByKeys()
		f.press(key.NameTab)
		f.Key(key.NameReturn, 0)
		f.Run(30 * ms)
		f.press(key.NameReturn)
		tu.Equal(t, "payments, and clicks on the opener", [2]int{f.pay.clicks, f.opener.clicks}, [2]int{1, 1})
		tu.Equal(t, "nothing has the focus", f.focused(nil), true)
	})
}

func TestTheFocusGoesWhereTheProgramSays(t *testing.T) {
	eachForm(t, func(t *testing.T, f *form) {
		*f.first, *f.after = &f.cancel.Clickable, &f.other.Clickable
		f.openByKeys()
		tu.Equal(t, "on opening", f.focused(&f.cancel.Clickable), true)
		f.press(key.NameEscape)
		tu.Equal(t, "on closing", f.focused(&f.other.Clickable), true)

		*f.first = nil
		f.do(t, func(gtx C) { gtx.Execute(key.FocusCmd{}) })
		f.do(t, func(gtx C) { *f.open = true; gtx.Execute(key.FocusCmd{Tag: &f.cancel.Clickable}) })
		tu.Equal(t, "by a command", f.focused(&f.cancel.Clickable), true)
	})
}

func TestThePageLooksEnabledAndGoesOnAnimating(t *testing.T) {
	var (
		dialog  = overlay.Dialog{Open: true}
		x       gioanim.Float
		enabled bool
		frames  int
	)
	s := show(60, func(gtx C) D {
		return dialog.Layout(gtx, func(gtx C) D {
			enabled = gtx.Enabled()
			x.From(0).To(gtx, 1, gioanim.Tween(100*ms, nil))
			if frames++; frames < 30 { // As Gio's own widgets ask.
				gtx.Execute(op.InvalidateCmd{})
			}
			return D{}
		}, box("body", 100, 100))
	})
	tu.Equal(t, "the body, at once", s.area("body"), image.Rect(150, 250, 250, 350))
	s.RunUntilIdle(t)
	tu.Equal(t, "the page", fmt.Sprint(enabled, x.Value(), frames), "true 1 30")
}

func TestTheOneOpenedLastIsOnTop(t *testing.T) {
	for outerKind, buildOuter := range kinds {
		for innerKind, buildInner := range kinds {
			for _, place := range []string{"in the body", "in the page, opened first", "in the page, opened last"} {
				if place != "in the body" && (outerKind == "Popover" || innerKind == "Popover" && place != "in the page, opened first") {
					continue
				}
				t.Run(fmt.Sprint(innerKind, " ", place, " of a ", outerKind), func(t *testing.T) {
					outer, inner, buttons := buildOuter(), buildInner(), [2]button{{name: "outer"}, {name: "inner"}}
					page, body := box("page", 100, 100), buttons[0].layout
					if place == "in the body" {
						body = func(gtx C) D { return inner.layout(gtx, buttons[0].layout, buttons[1].layout) }
					} else {
						page = func(gtx C) D {
							gtx.Constraints.Min = image.Point{}
							return inner.layout(gtx, box("page", 100, 100), buttons[1].layout)
						}
					}
					s := show(60, func(gtx C) D { gtx.Constraints.Min = image.Point{}; return outer.layout(gtx, page, body) })
					lower, upper, below, above := outer, inner, &buttons[0], &buttons[1]
					if place == "in the page, opened first" {
						lower, upper, below, above = inner, outer, above, below
					}
					s.do(t, func(C) { *lower.open = true })
					s.do(t, func(C) { *upper.open, *upper.after = true, &below.Clickable })
					if place != "in the page, opened first" && innerKind == "Dialog" {
						tu.Equal(t, "the inner body", s.area("inner"), image.Rect(150, 280, 250, 320))
					}
					s.click(t, above.name)
					s.press(key.NameTab)
					s.press(key.NameReturn)
					tu.Equal(t, "clicks on the upper and the lower", [2]int{above.clicks, below.clicks}, [2]int{2, 0})
					s.press(key.NameEscape)
					tu.Equal(t, "open after one Escape", [2]bool{*lower.open, *upper.open}, [2]bool{true, false})
					s.press(key.NameReturn)
					s.click(t, below.name)
					tu.Equal(t, "clicks on the lower", below.clicks, 2)
					s.press(key.NameEscape)
					tu.Equal(t, "open after two", *lower.open || !s.Idle(), false)
				})
			}
		}
	}
}

func TestAGuestOutlastsItsHost(t *testing.T) {
	var (
		outer, inner overlay.Dialog
		ok           = button{name: "ok"}
	)
	s := show(60, func(gtx C) D {
		return outer.Layout(gtx, func(gtx C) D { return inner.Layout(gtx, box("page", 9, 9), ok.layout) }, box("outer", 300, 300))
	})
	s.do(t, func(C) { outer.Open = true })
	s.do(t, func(C) { inner.Open = true })
	s.do(t, func(C) { outer.Open = false })
	s.click(t, "ok")
	s.press(key.NameEscape)
	tu.Equal(t, "clicks, and whether it is open", fmt.Sprint(ok.clicks, inner.Open, s.Idle()), "1 false true")
}

func TestAnInterruptedOneTurnsBackSmoothlyAtAnyRate(t *testing.T) {
	for name, build := range kinds {
		t.Run(name, func(t *testing.T) {
			scenario := func(w *animtest.Window) {
				var scene gioanim.Scene
				m := build()
				w.Show(func(gtx C) D {
					return scene.Layout(gtx, func(gtx C) D {
						gtx.Constraints.Min = image.Point{}
						return m.layout(gtx, box("page", 9, 9), box("body", 300, 300))
					})
				})
				*m.open = true
				w.Frame()
				w.Frame()
				w.Run(60 * ms)
				w.Watch("its end", func() float32 { bounds, _ := w.Bounds("body"); return float32(bounds.Max.Y) })
				for range 2 {
					*m.open = !*m.open
					w.Frame()
					w.Run(50 * ms)
				}
				w.Run(sec)
			}
			animtest.CheckRates(t, 1, scenario)
		})
	}
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	// Gio's router allocates to sort the Tab stops of any frame that has some.
	var stops [2]widget.Clickable
	sorting := testing.AllocsPerRun(20, show(60, func(gtx C) D {
		stops[0].Layout(gtx, layout.Spacer{}.Layout)
		return stops[1].Layout(gtx, layout.Spacer{}.Layout)
	}).Frame)
	for name, build := range kinds {
		m, page, body := build(), box("page", 9, 9), box("body", 300, 300)
		s := show(1000, func(gtx C) D { return m.layout(gtx, page, body) })
		tu.NoAllocs(t, name+", closed", s.Frame)
		*m.open = true
		s.Frame()
		s.Run(20 * ms)
		tu.Equal(t, name+", opening", testing.AllocsPerRun(20, func() { s.Run(ms) }), sorting)
		s.RunUntilIdle(t)
		tu.Equal(t, name+", open", testing.AllocsPerRun(20, s.Frame), sorting)
	}
}

func TestOneThatItsPageOpensShows(t *testing.T) {
	for name, build := range kinds {
		m, opener := build(), button{name: "open"}
		s := show(60, func(gtx C) D {
			return m.layout(gtx, func(gtx C) D { *m.open = *m.open || opener.poll(gtx); return opener.layout(gtx) }, box("body", 50, 50))
		})
		s.click(t, "open")
		tu.Equal(t, name+" shows", s.area("body").Empty(), false)
	}
}

func TestOfTwoSideBySideTheOneOpenedLastIsOnTop(t *testing.T) {
	for name, build := range kinds {
		first, second, buttons := build(), build(), [2]button{{name: "first"}, {name: "second"}}
		s := show(60, func(gtx C) D {
			gtx.Constraints.Min = image.Point{}
			first.layout(gtx, box("page", 9, 9), buttons[0].layout)
			return second.layout(gtx, box("page", 9, 9), buttons[1].layout)
		})
		s.do(t, func(C) { *second.open = true })
		s.do(t, func(C) { *first.open = true })
		s.click(t, "first")
		s.press(key.NameEscape)
		tu.Equal(t, name+": clicks, and which is open", fmt.Sprint(buttons[0].clicks, *first.open, *second.open), "1 false true")
		s.press(key.NameEscape)
		tu.Equal(t, name+": open after two", *second.open, false)
	}
}
