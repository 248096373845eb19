package ui

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/unit"
)

// IsNarrow reports whether there is only room for a phone's layout.
func IsNarrow(gtx C) bool { return gtx.Constraints.Max.X < gtx.Dp(580) }

// Grow gives w an equal share of the room left in a Row or a Column.
func Grow(w layout.Widget) layout.FlexChild { return layout.Flexed(1, w) }

// Blank takes its minimum size, and draws nothing.
func Blank(gtx C) D { return D{Size: gtx.Constraints.Min} }

// Row puts children side by side, centred vertically.
func Row(gap unit.Dp, children ...layout.FlexChild) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min.Y = 0
		return layout.Flex{Alignment: layout.Middle, Gap: gtx.Dp(gap)}.Layout(gtx, children...)
	}
}

// Column puts children one below another.
func Column(gap unit.Dp, children ...layout.FlexChild) layout.Widget {
	return func(gtx C) D {
		return layout.Flex{Axis: layout.Vertical, Gap: gtx.Dp(gap)}.Layout(gtx, children...)
	}
}

// Pad adds margins around w.
func Pad(vertical, horizontal unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		return layout.Inset{Top: vertical, Bottom: vertical, Left: horizontal, Right: horizontal}.Layout(gtx, w)
	}
}

// FullWidth makes w as wide as it may be.
func FullWidth(w layout.Widget) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return w(gtx)
	}
}

// MaxWidth makes w as wide as it may be, up to width.
func MaxWidth(width unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Max.X = min(gtx.Constraints.Max.X, gtx.Dp(width))
		return FullWidth(w)(gtx)
	}
}

// Surface draws w on a rounded background of its own size.
func Surface(c color.NRGBA, radius unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		RoundRect(gtx, c, image.Rectangle{Max: dims.Size}, radius)
		content.Add(gtx.Ops)
		return dims
	}
}

// Outlined is a white surface that stays distinct when it crosses another.
func Outlined(w layout.Widget) layout.Widget {
	return Surface(Hairline, 15, Pad(1, 1, Surface(White, 14, w)))
}

// Divider is a line across the page.
func Divider(gtx C) D {
	return Canvas(1, func(gtx C, size f32.Point) { HLine(gtx, Hairline, 0, size.X, size.Y/2, 1) })(gtx)
}

// Card is an outlined surface of full width, with padding.
func Card(w layout.Widget) layout.Widget { return Outlined(FullWidth(Pad(14, 16, w))) }

// Canvas is an area of full width to draw in.
func Canvas(height unit.Dp, draw func(gtx C, size f32.Point)) layout.Widget {
	return func(gtx C) D {
		size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(height))
		gtx.Constraints = layout.Exact(size)
		draw(gtx, layout.FPt(size))
		return D{Size: size}
	}
}

// At draws w with its top left corner at a place, in pixels.
func At(gtx C, place f32.Point, w layout.Widget) {
	defer op.Affine(f32.AffineId().Offset(place)).Push(gtx.Ops).Pop()
	gtx.Constraints.Min = image.Point{}
	w(gtx)
}

// Flow lays widgets out from left to right, and wraps them into lines.
func Flow(gap unit.Dp, widgets ...layout.Widget) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		var next image.Point
		var bottom int
		for _, w := range widgets {
			macro := op.Record(gtx.Ops)
			size := w(gtx).Size
			drawn := macro.Stop()
			if next.X > 0 && next.X+size.X > gtx.Constraints.Max.X {
				next = image.Pt(0, bottom+gtx.Dp(gap))
			}
			place := op.Offset(next).Push(gtx.Ops)
			drawn.Add(gtx.Ops)
			place.Pop()
			next.X, bottom = next.X+size.X+gtx.Dp(gap), max(bottom, next.Y+size.Y)
		}
		return D{Size: image.Pt(gtx.Constraints.Max.X, bottom)}
	}
}

// Rounded clips w to its own size, with round corners.
func Rounded(radius unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		defer clip.UniformRRect(image.Rectangle{Max: dims.Size}, gtx.Dp(radius)).Push(gtx.Ops).Pop()
		content.Add(gtx.Ops)
		return dims
	}
}

// Beside puts two widgets side by side, with their tops level.
func Beside(gap unit.Dp, left, right layout.FlexChild) layout.Widget {
	return func(gtx C) D { return layout.Flex{Gap: gtx.Dp(gap)}.Layout(gtx, left, right) }
}

// Centred puts w in the middle of its minimum size.
func Centred(w layout.Widget) layout.Widget {
	return func(gtx C) D { return layout.Center.Layout(gtx, w) }
}

// CentredAt draws w with the middle of its top edge at a place.
func CentredAt(gtx C, place f32.Point, w layout.Widget) {
	At(gtx, place, func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		defer op.Offset(image.Pt(-dims.Size.X/2, 0)).Push(gtx.Ops).Pop()
		content.Add(gtx.Ops)
		return dims
	})
}

// FixedHeight gives w the full width, and a height.
func FixedHeight(height unit.Dp, w layout.Widget) layout.Widget {
	return Canvas(height, func(gtx C, _ f32.Point) { w(gtx) })
}
