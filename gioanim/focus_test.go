package gioanim_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"gioui.org/font/gofont"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/text"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// rowLists are the three ways to lay out n rows.
func rowLists() map[string]func(gtx layout.Context, n int, row layout.ListElement) {
	var (
		list     = gioanim.List[int, item]{List: layout.List{Axis: layout.Vertical}}
		grid     gioanim.Grid[int, item]
		scroller gioanim.Scroller
		plain    = layout.List{Axis: layout.Vertical}
	)
	byID := func(row layout.ListElement) func(layout.Context, item) layout.Dimensions {
		return func(gtx layout.Context, it item) layout.Dimensions { return row(gtx, it.id) }
	}
	return map[string]func(layout.Context, int, layout.ListElement){
		"List": func(gtx layout.Context, n int, row layout.ListElement) {
			list.Layout(gtx, numbered(n), itemID, byID(row))
		},
		"Grid": func(gtx layout.Context, n int, row layout.ListElement) {
			grid.Layout(gtx, numbered(n), itemID, byID(row))
		},
		"Scroller": func(gtx layout.Context, n int, row layout.ListElement) { scroller.Layout(gtx, &plain, n, row) },
	}
}

func TestTabVisitsEveryRowInView(t *testing.T) {
	// Each card is clipped, and has a button 30 pixels high, but for every third and fourth if there are headings.
	for _, c := range []struct {
		top, height int
		button      image.Point
		headings    bool
	}{
		{0, 70, image.Pt(0, 20), false}, {0, 70, image.Pt(210, 40), false}, {56, 70, image.Pt(0, 0), false}, {150, 70, image.Pt(20, 40), true},
		{0, 450, image.Pt(0, 10), false}, {56, 450, image.Pt(20, 410), false}, {150, 450, image.Pt(0, 200), true}, {56, 1500, image.Pt(0, 900), false},
	} {
		for kind, layOut := range rowLists() {
			t.Run(fmt.Sprint(kind, c), func(t *testing.T) {
				var (
					buttons [20]widget.Clickable
					stops   []int
					focus   int
				)
				for i := range buttons {
					if !c.headings || i%4 < 2 {
						stops = append(stops, i)
					}
				}
				s := sceneStage()
				s.show(func(gtx layout.Context) {
					focus = slices.IndexFunc(stops, func(i int) bool { return gtx.Focused(&buttons[i]) })
					defer op.Offset(image.Pt(0, c.top)).Push(gtx.Ops).Pop()
					gtx.Constraints.Max.Y = 400
					layOut(gtx, len(buttons), func(gtx layout.Context, i int) layout.Dimensions {
						size := image.Pt(300, c.height)
						defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
						if gtx.Constraints.Min = (image.Point{}); !slices.Contains(stops, i) {
							return layout.Dimensions{Size: image.Pt(300, 40)}
						}
						placeAt(gtx, c.button, func(gtx layout.Context) layout.Dimensions {
							return buttons[i].Layout(gtx, fitted(strconv.Itoa(i), image.Pt(90, 30)))
						})
						return layout.Dimensions{Size: size}
					})
				})
				tab := func(modifiers key.Modifiers, want int) {
					s.Key(key.NameTab, modifiers)
					s.RunUntilIdle(t)
					tu.Equal(t, "the stop with the focus", focus, want)
					area := s.area(strconv.Itoa(stops[want]))
					tu.Equal(t, fmt.Sprint("stop ", want, " at ", area, " is in view"), area.In(image.Rect(0, c.top, 300, c.top+400)), true)
				}
				for i := range stops {
					tab(0, i)
				}
				for i := range slices.Backward(stops[:len(stops)-1]) {
					tab(key.ModShift, i)
				}
			})
		}
	}
}

func TestAnEditorThatEntersFromNothingKeepsTheFocus(t *testing.T) {
	theme := material.NewTheme()
	theme.Shaper = text.NewShaper(text.NoSystemFonts(), text.WithCollection(gofont.Collection()))
	for name, pose := range map[string]func(float32) gioanim.Transform{
		"opacity": gioanim.Transform{}.Opacity,
		"scale":   func(x float32) gioanim.Transform { return gioanim.Transform{}.Scale(x, x) },
	} {
		var (
			editor widget.Editor
			shown  gioanim.Float
		)
		s := sceneStage()
		s.next = func(gtx layout.Context) { gtx.Execute(key.FocusCmd{Tag: &editor}) }
		s.show(func(gtx layout.Context) {
			pose(shown.From(0).To(gtx, 1, linear.After(200*ms))).Layout(gtx, material.Editor(theme, &editor, "").Layout)
		})
		s.Type("he")
		s.Run(2 * sec)
		s.Type("llo")
		tu.Equal(t, name, editor.Text(), "hello")
	}
}

func TestTheFirstTabRevealsAHiddenRow(t *testing.T) {
	for modifiers, want := range map[key.Modifiers]string{0: "4", key.ModShift: "11"} {
		var (
			buttons  [20]widget.Clickable
			scroller gioanim.Scroller
			list     = layout.List{Axis: layout.Vertical, Position: layout.Position{First: 5}}
		)
		s := sceneStage()
		s.show(func(gtx layout.Context) {
			defer op.Offset(image.Pt(0, 150)).Push(gtx.Ops).Pop()
			gtx.Constraints.Max.Y = 400
			scroller.Layout(gtx, &list, len(buttons), func(gtx layout.Context, i int) layout.Dimensions {
				defer clip.Rect{Max: image.Pt(300, 70)}.Push(gtx.Ops).Pop()
				buttons[i].Layout(gtx, fitted(strconv.Itoa(i), image.Pt(90, 30)))
				return layout.Dimensions{Size: image.Pt(300, 70)}
			})
		})
		s.Key(key.NameTab, modifiers)
		tu.Equal(t, want+" is in view", s.area(want).In(image.Rect(0, 150, 300, 550)), true)
	}
}

func TestAButtonThatRestsUnseenIsNoTabStop(t *testing.T) {
	var button widget.Clickable
	s, focused := sceneStage(), false
	s.show(func(gtx layout.Context) {
		gioanim.Transform{}.Opacity(0).Layout(gtx, func(gtx layout.Context) layout.Dimensions { return button.Layout(gtx, blank) })
		focused = gtx.Focused(&button)
	})
	s.Key(key.NameTab, 0)
	tu.Equal(t, "focused", focused, false)
}
