package demos

import (
	"image"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/font"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

// This file is the plain Gio that the demos share. None of it is about motion.
type (
	// C is short for layout.Context.
	C = layout.Context
	// D is short for layout.Dimensions.
	D = layout.Dimensions
)

const ms = time.Millisecond

// Theme gives the demos their fonts.
var Theme = material.NewTheme()

var (
	white  = rgb(0xffffff)
	ink    = rgb(0x1d1e2c)
	muted  = rgb(0x666878)
	lilac  = rgb(0xdad8f7)
	indigo = rgb(0x4b47d6)
	coral  = rgb(0xd9482f)
	teal   = rgb(0x0d857a)
	amber  = rgb(0xc27a06)

	palette = []color.NRGBA{indigo, coral, teal, amber}
	planets = []string{
		"Mercury", "Venus", "Earth", "Mars",
		"Jupiter", "Saturn", "Uranus", "Neptune",
	}
)

func rgb(hex uint32) color.NRGBA {
	r, g, b := uint8(hex>>16), uint8(hex>>8), uint8(hex)
	return color.NRGBA{R: r, G: g, B: b, A: 255}
}

func hue(i int) color.NRGBA { return palette[i%len(palette)] }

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
	l := material.Label(Theme, size, s)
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
		outline := clip.UniformRRect(area, radius)
		paint.FillShape(gtx.Ops, c, outline.Op(gtx.Ops))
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

type button struct{ widget.Clickable }

func (b *button) text(s string) layout.Widget {
	return func(gtx C) D {
		fill := pick(b.Hovered(), indigo, ink)
		name := layout.Inset{Top: 8, Bottom: 8, Left: 14, Right: 14}
		return b.around(panel(fill, 20, func(gtx C) D {
			return name.Layout(gtx, label(13, white, s))
		}))(gtx)
	}
}

// around makes w clickable, and rings it while it has the focus.
func (b *button) around(w layout.Widget) layout.Widget {
	return func(gtx C) D {
		dims := b.Layout(gtx, func(gtx C) D {
			semantic.Button.Add(gtx.Ops)
			pointer.CursorPointer.Add(gtx.Ops)
			return w(gtx)
		})
		if gtx.Focused(&b.Clickable) {
			ring := widget.Border{Color: amber, Width: 2, CornerRadius: 15}
			ring.Layout(gtx, func(C) D { return dims })
		}
		return dims
	}
}

// toggle is a button that turns a flag over.
type toggle struct {
	button
	state bool
}

func (t *toggle) on(gtx C) bool {
	if t.Clicked(gtx) {
		t.state = !t.state
	}
	return t.state
}

// cursor is where the pointer last was, from the middle at first.
type cursor struct {
	at   f32.Point
	seen bool
}

func (c *cursor) read(gtx C, kinds pointer.Kind) f32.Point {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, c)
	filter := pointer.Filter{Target: c, Kinds: kinds}
	for e, ok := gtx.Event(filter); ok; e, ok = gtx.Event(filter) {
		if e, ok := e.(pointer.Event); ok && e.Kind&kinds != 0 {
			c.at, c.seen = e.Position, true
		}
	}
	return pick(c.seen, c.at, layout.FPt(gtx.Constraints.Max).Div(2))
}
