// Package scrollbar gives a gioanim.List, Grid or Scroller the scrollbar of a material.List:
//
//	list.Scroller.Bar = scrollbar.New(theme) // once
//
// It is a package of its own so that a program without Gio's material theme does not link that.
package scrollbar

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

// Bar is a gioanim.Scrollbar. Set the fields of its style as you would a material.ListStyle's.
type Bar struct {
	material.ScrollbarStyle
	material.AnchorStrategy
}

// New returns a bar in a theme's colours. Each list needs its own.
func New(theme *material.Theme) *Bar {
	return &Bar{ScrollbarStyle: material.Scrollbar(theme, new(widget.Scrollbar))}
}

// Room returns the bar's width, or zero if it lies over the rows.
func (b *Bar) Room() unit.Dp {
	if b.AnchorStrategy == material.Overlay {
		return 0
	}
	return b.Width()
}

// Layout draws the bar along the list's right or bottom edge, and returns how far the user has moved it.
func (b *Bar) Layout(gtx layout.Context, axis layout.Axis, start, end float32) (moved float32) {
	size := axis.Convert(gtx.Constraints.Max)
	defer op.Offset(axis.Convert(image.Pt(0, size.Y-gtx.Dp(b.Width())))).Push(gtx.Ops).Pop()
	// Gio draws a short thumb longer, but would take a press on the added part for one beside it.
	const longest = 0.9
	thumb := max(end-start, min(float32(gtx.Dp(b.Indicator.MajorMinLen))/float32(max(1, size.X)), longest))
	stretch := (1 - thumb) / (1 - (end - start))
	b.ScrollbarStyle.Layout(gtx, axis, start*stretch, start*stretch+thumb)
	return b.Scrollbar.ScrollDistance() / stretch
}
