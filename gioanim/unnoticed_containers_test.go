package gioanim_test

import (
	"image"
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/nav"
	"github.com/brio-anim/brio/gioanim/overlay"
	"github.com/brio-anim/brio/tween/ease"
)

// container is one of brio's, as TestGiosWidgetsNoticeNothing uses it. Every container belongs in the list.
type container struct {
	name string
	// make returns it around some children, and a way to set it in motion that keeps them all laid out.
	make func(children []layout.Widget) (w layout.Widget, stir func(choice int))
}

func column(children []layout.Widget) layout.Widget {
	var rigid []layout.FlexChild
	for _, child := range children {
		rigid = append(rigid, layout.Rigid(child))
	}
	return func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		return layout.Flex{Axis: layout.Vertical}.Layout(gtx, rigid...)
	}
}

// padded adds room around a widget, which moves and resizes it as the choice changes.
func padded(choice *int, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		pad := image.Pt(*choice%3*20, *choice%5*10)
		return layout.Dimensions{Size: placeAt(gtx, pad, w).Size.Add(pad.Mul(2))}
	}
}

// wrapping makes a container of a function that lays out content, which grows and moves with the choice.
func wrapping[S any](name string, lay func(gtx layout.Context, state *S, choice int, w layout.Widget) layout.Dimensions) container {
	return container{name: name, make: func(children []layout.Widget) (layout.Widget, func(int)) {
		state, choice := new(S), new(int)
		content := padded(choice, column(children))
		return func(gtx layout.Context) layout.Dimensions { return lay(gtx, state, *choice, content) }, func(c int) { *choice = c }
	}}
}

func motionFor(choice int) gioanim.Motion {
	return []gioanim.Motion{{}, gioanim.Spring(300*ms, 0.3), gioanim.Tween(200*ms, ease.InOutCubic), gioanim.Tween(150*ms, nil).After(50 * ms)}[choice%4]
}

func transitionFor(choice int) gioanim.Transition {
	return []gioanim.Transition{{}, push, gioanim.Scale(0), gioanim.Expand(layout.Vertical), gioanim.Fade().Exit(gioanim.Stay())}[choice%5].With(motionFor(choice))
}

// keyedRows makes a container of a List or a Grid. Its items are the children, among spacers that come and go.
func keyedRows[S any](name string, lay func(gtx layout.Context, state *S, choice int, stirred bool, items []int, w layout.ListElement) layout.Dimensions) container {
	return container{name: name, make: func(children []layout.Widget) (layout.Widget, func(int)) {
		state, choice, stirred, items := new(S), 0, false, []int{0, 1}[:len(children)]
		row := func(gtx layout.Context, i int) layout.Dimensions {
			if i < 0 {
				return sized(50, 25)(gtx)
			}
			return children[i](gtx)
		}
		return func(gtx layout.Context) layout.Dimensions {
				gtx.Constraints.Min, gtx.Constraints.Max.Y = image.Point{}, 4000
				first := stirred
				stirred = false
				return lay(gtx, state, choice, first, items, row)
			}, func(c int) {
				choice, stirred = c, true
				items = slices.Insert(slices.DeleteFunc(items, func(i int) bool { return i < 0 }), c%(len(children)+1), -1-c)
			}
	}}
}

func itself(i int) int { return i }

type sharedPages struct {
	pages gioanim.Switch[int]
	glide gioanim.Glide
}

type located struct {
	gioanim.Locator
	gioanim.Inert
}

type scrolled struct {
	gioanim.Scroller
	list layout.List
}

var containers = []container{
	wrapping("Glide", func(gtx layout.Context, g *gioanim.Glide, choice int, w layout.Widget) layout.Dimensions {
		return g.Layout(gtx, motionFor(choice), w)
	}),
	wrapping("Glides", func(gtx layout.Context, g *gioanim.Glides[int], choice int, w layout.Widget) layout.Dimensions {
		return gioanim.Anchor(gtx, func(gtx layout.Context) layout.Dimensions { return g.Layout(gtx, 0, motionFor(choice), w) })
	}),
	wrapping("Region", func(gtx layout.Context, r *gioanim.Region, _ int, w layout.Widget) layout.Dimensions {
		return r.Layout(gtx, w)
	}),
	wrapping("Scene", func(gtx layout.Context, s *gioanim.Scene, _ int, w layout.Widget) layout.Dimensions {
		return s.Layout(gtx, w)
	}),
	wrapping("Resize", func(gtx layout.Context, r *gioanim.Resize, choice int, w layout.Widget) layout.Dimensions {
		return r.Layout(gtx, motionFor(choice), w)
	}),
	wrapping("Transform", func(gtx layout.Context, x *gioanim.Float, choice int, w layout.Widget) layout.Dimensions {
		v := x.To(gtx, float32(choice%2), motionFor(choice))
		return gioanim.Transform{}.Opacity(1-v/2).Offset(f32.Pt(20*v, 0)).Layout(gtx, w)
	}),
	wrapping("Presence", func(gtx layout.Context, p *gioanim.Presence, choice int, w layout.Widget) layout.Dimensions {
		p.Appear = true
		return p.Layout(gtx, true, transitionFor(choice), w)
	}),
	wrapping("Switch", func(gtx layout.Context, s *gioanim.Switch[int], choice int, w layout.Widget) layout.Dimensions {
		return s.Layout(gtx, choice%3, transitionFor(choice), func(gtx layout.Context, _ int) layout.Dimensions { return w(gtx) })
	}),
	wrapping("Switch with a flight", func(gtx layout.Context, s *sharedPages, choice int, w layout.Widget) layout.Dimensions {
		return s.pages.Layout(gtx, choice%3, transitionFor(choice), func(gtx layout.Context, page int) layout.Dimensions {
			return padded(&page, func(gtx layout.Context) layout.Dimensions {
				return s.glide.Layout(gtx, motionFor(choice), padded(&page, w))
			})(gtx)
		})
	}),
	wrapping("Drag", func(gtx layout.Context, d *gioanim.Drag, choice int, w layout.Widget) layout.Dimensions {
		d.To(gtx, f32.Pt(float32(choice%2*20), 0), motionFor(choice))
		return d.Layout(gtx, w)
	}),
	wrapping("Pager", func(gtx layout.Context, p *gioanim.Pager, choice int, w layout.Widget) layout.Dimensions {
		return p.Layout(gtx, 1+choice%3, func(gtx layout.Context, _ int) layout.Dimensions { return w(gtx) })
	}),
	wrapping("Locator and Inert", func(gtx layout.Context, s *located, _ int, w layout.Widget) layout.Dimensions {
		return s.Locator.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return s.Inert.Layout(gtx, false, w) })
	}),
	wrapping("Switch in a nav.Stack", func(gtx layout.Context, s *nav.Stack[int], choice int, w layout.Widget) (dims layout.Dimensions) {
		s.Layout(gtx, []int{0, 1, 2}[:1+choice%3], func(gtx layout.Context, _ int) layout.Dimensions { dims = w(gtx); return dims })
		return dims
	}),
	wrapping("a closed Dialog's page", func(gtx layout.Context, d *overlay.Dialog, _ int, w layout.Widget) layout.Dimensions {
		return d.Layout(gtx, w, blank)
	}),
	wrapping("a Sheet's page", func(gtx layout.Context, s *overlay.Sheet, choice int, w layout.Widget) layout.Dimensions {
		s.Open, s.Modeless, s.Pull = choice%2 == 0, true, true
		return s.Layout(gtx, w, sized(0, 0))
	}),
	wrapping("a Popover's anchor", func(gtx layout.Context, p *overlay.Popover, choice int, w layout.Widget) layout.Dimensions {
		p.Open, p.Modeless = choice%2 == 0, true
		return p.Layout(gtx, w, sized(0, 0))
	}),
	keyedRows("List", func(gtx layout.Context, l *gioanim.List[int, int], choice int, stirred bool, items []int, w layout.ListElement) layout.Dimensions {
		if l.Axis, l.Transition = layout.Vertical, transitionFor(choice); stirred {
			l.ScrollToKey(gtx, items[len(items)-1], layout.End, motionFor(choice))
		}
		return l.Layout(gtx, items, itself, w)
	}),
	wrapping("Zoom", func(gtx layout.Context, z *gioanim.Zoom, _ int, w layout.Widget) layout.Dimensions {
		return z.Layout(gtx, w)
	}),
	keyedRows("Board with headers", func(gtx layout.Context, b *gioanim.Board[int, int], choice int, _ bool, items []int, w layout.ListElement) layout.Dimensions {
		list := b.List(0)
		list.Transition, list.Sticky = transitionFor(choice), func(i int) bool { return i < 0 }
		return b.Layout(gtx, func(gtx layout.Context) layout.Dimensions { return list.Layout(gtx, items, itself, w) }, w)
	}),
	keyedRows("Grid", func(gtx layout.Context, g *gioanim.Grid[int, int], choice int, _ bool, items []int, w layout.ListElement) layout.Dimensions {
		g.Columns, g.Transition = 1+choice%2, transitionFor(choice)
		return g.Layout(gtx, items, itself, w)
	}),
	keyedRows("Scroller", func(gtx layout.Context, s *scrolled, choice int, stirred bool, items []int, w layout.ListElement) layout.Dimensions {
		if s.list.Axis = layout.Vertical; stirred {
			s.To(gtx, len(items), layout.End, motionFor(choice))
		}
		return s.Layout(gtx, &s.list, len(items), func(gtx layout.Context, i int) layout.Dimensions { return w(gtx, items[i]) })
	}),
}
