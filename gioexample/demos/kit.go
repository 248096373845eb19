package demos

import (
	"image"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/font"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"gioui.org/widget/material"
)

// This file is the plain Gio that the demos share. None of it is about motion.
// A program that Copy gives has only the parts that its demo uses.

type (
	// C is short for layout.Context.
	C = layout.Context
	// D is short for layout.Dimensions.
	D = layout.Dimensions
)

const ms = time.Millisecond

var planets = []string{
	"Mercury", "Venus", "Earth", "Mars",
	"Jupiter", "Saturn", "Uranus", "Neptune",
}

func hue(i int) color.NRGBA {
	return [...]color.NRGBA{indigo, coral, teal, plum}[i%4]
}

func px(gtx C, length unit.Dp) float32 {
	return float32(gtx.Dp(length))
}

// pick is a if the condition holds, and otherwise b.
func pick[T any](condition bool, a, b T) T {
	if condition {
		return a
	}
	return b
}

func label(size unit.Sp, c color.NRGBA, s string) layout.Widget {
	l := material.Label(theme, size, s)
	l.Color, l.Font.Weight = c, font.Medium
	return func(gtx C) D {
		gtx.Constraints.Min.Y = 0
		return l.Layout(gtx)
	}
}

func empty(gtx C) D { return D{Size: gtx.Constraints.Min} }

func center(w layout.Widget) layout.Widget {
	return func(gtx C) D { return layout.Center.Layout(gtx, w) }
}

func pad(by unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		return layout.UniformInset(by).Layout(gtx, w)
	}
}

func top(w layout.Widget) layout.Widget {
	return func(gtx C) D { return layout.N.Layout(gtx, w) }
}

// sized gives w a size. A width of zero is all that there is.
func sized(width, height unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		x := pick(width == 0, gtx.Constraints.Max.X, gtx.Dp(width))
		gtx.Constraints = layout.Exact(image.Pt(x, gtx.Dp(height)))
		return w(gtx)
	}
}

// flexible is sized for a widget that its constraints may stretch.
func flexible(width, height unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		size := image.Pt(gtx.Dp(width), gtx.Dp(height))
		gtx.Constraints = layout.Exact(gtx.Constraints.Constrain(size))
		return w(gtx)
	}
}

// panel paints a rounded background behind w.
func panel(c color.NRGBA, r unit.Dp, w layout.Widget) layout.Widget {
	background := func(gtx C) D {
		area := image.Rectangle{Max: gtx.Constraints.Min}
		radius := min(gtx.Dp(r), area.Dx()/2, area.Dy()/2)
		paint.FillShape(gtx.Ops, c, clip.UniformRRect(area, radius).Op(gtx.Ops))
		return D{Size: area.Max}
	}
	return func(gtx C) D {
		return layout.Background{}.Layout(gtx, background, w)
	}
}

// tile is a coloured square with a text in it.
func tile(c color.NRGBA, size unit.Dp, s string) layout.Widget {
	face := center(label(15, white, s))
	return sized(size, size, panel(c, size/4, face))
}

func disc(c color.NRGBA, size unit.Dp) layout.Widget {
	return flexible(size, size, panel(c, 1000, empty))
}

// ball draws a disc around a point.
func ball(gtx C, at f32.Point, size unit.Dp, c color.NRGBA) {
	r := px(gtx, size) / 2
	place(gtx, at.Sub(f32.Pt(r, r)), sized(size, size, disc(c, size)))
}

// place draws w with its top left corner at a point.
func place(gtx C, at f32.Point, w layout.Widget) {
	defer op.Affine(f32.AffineId().Offset(at)).Push(gtx.Ops).Pop()
	gtx.Constraints.Min = image.Point{}
	w(gtx)
}

// lane is a named track with a ball on it, from 0 to 1.
func lane(name string, c color.NRGBA, x float32) layout.Widget {
	return sized(0, 56, func(gtx C) D {
		place(gtx, f32.Point{}, label(12, muted, name))
		track := sized(0, 4, panel(lilac, 2, empty))
		place(gtx, f32.Pt(0, px(gtx, 32)), track)
		end := px(gtx, 12)
		way := float32(gtx.Constraints.Max.X) - 2*end
		ball(gtx, f32.Pt(end+x*way, px(gtx, 34)), 24, c)
		return empty(gtx)
	})
}

// same is the key of an item that is its own key.
func same(n int) int { return n }

// entry is row n of a list, with any more widgets at its end.
func entry(n int, more ...layout.Widget) layout.Widget {
	name := label(14, ink, planets[n%len(planets)])
	children := []layout.FlexChild{
		layout.Rigid(pad(10, disc(hue(n), 20))),
		layout.Flexed(1, name),
	}
	for _, w := range more {
		children = append(children, layout.Rigid(w))
	}
	return func(gtx C) D {
		margin := layout.Inset{Top: 3, Bottom: 3, Left: 6, Right: 6}
		return margin.Layout(gtx, panel(white, 10, func(gtx C) D {
			flex := layout.Flex{Alignment: layout.Middle}
			return flex.Layout(gtx, children...)
		}))
	}
}

func line(gtx C, a layout.Axis, widgets []layout.Widget) D {
	children := make([]layout.FlexChild, len(widgets))
	for i, w := range widgets {
		children[i] = layout.Rigid(w)
	}
	gtx.Constraints.Min = image.Point{}
	flex := layout.Flex{Axis: a, Alignment: layout.Middle}
	flex.Gap = gtx.Dp(8)
	return flex.Layout(gtx, children...)
}

// entryAt is entry as a list's element.
func entryAt(gtx C, n int) D { return entry(n)(gtx) }

func row(widgets ...layout.Widget) layout.Widget {
	return func(gtx C) D { return line(gtx, layout.Horizontal, widgets) }
}

func column(widgets ...layout.Widget) layout.Widget {
	return func(gtx C) D { return line(gtx, layout.Vertical, widgets) }
}

// stage centres w above a row of controls.
func stage(gtx C, w layout.Widget, controls ...layout.Widget) D {
	return layout.Flex{Axis: layout.Vertical}.Layout(gtx,
		layout.Flexed(1, center(w)),
		layout.Rigid(center(pad(12, row(controls...)))))
}
