package ui

import (
	"image"
	"image/color"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
)

// Tabs is a row of labels over an underline that glides between them.
type Tabs struct {
	// Selected is the index of the underlined tab.
	Selected int
	// Direction is 1 or -1: the way that the selection last went.
	Direction float32
	buttons   [6]Button
	// left and right are the ends of the underline.
	left, right gioanim.Float
}

// Select moves the selection to tab i, and sets Direction.
func (t *Tabs) Select(i int) {
	if i != t.Selected {
		t.Direction = float32(max(-1, min(i-t.Selected, 1)))
	}
	t.Selected = i
}

// Update selects a tab that was clicked, and reports whether that was already selected.
func (t *Tabs) Update(gtx C) (again bool) {
	for i := range t.buttons {
		if t.buttons[i].Clicked(gtx) {
			again = i == t.Selected
			t.Select(i)
		}
	}
	return again
}

// Labelled is the row of tabs, of which there may be up to six. In little room the labels close up, and then shrink.
func (t *Tabs) Labelled(labels []string) layout.Widget {
	return func(gtx C) D {
		var x, left, right, height float32
		style, margin := fitTabs(gtx, labels)
		macro := op.Record(gtx.Ops)
		for i, label := range labels {
			text := Muted
			if i == t.Selected {
				text = Indigo
			}
			At(gtx, f32.Pt(x, 0), func(gtx C) D {
				dims := t.buttons[i].Shaped(color.NRGBA{}, 8, Pad(10, margin, style.WithColor(text).Text(label)))(gtx)
				if i == t.Selected {
					left, right = x+Px(gtx, margin), x+float32(dims.Size.X)-Px(gtx, margin)
				}
				x, height = x+float32(dims.Size.X), float32(dims.Size.Y)
				return dims
			})
		}
		buttons := macro.Stop()
		// The leading end has the quicker spring, so the line stretches as it goes.
		lag := time.Duration(t.Direction*70) * ms
		left, right = t.left.To(gtx, left, gioanim.Spring(300*ms+lag, 0.1)), t.right.To(gtx, right, gioanim.Spring(300*ms-lag, 0.1))
		HLine(gtx, Indigo, left, right, height-Px(gtx, 2), 3)
		buttons.Add(gtx.Ops) // The line must not cover a ring.
		return D{Size: f32.Pt(x, height).Round()}
	}
}

// fitTabs returns the largest text, and the margin on each side of a label, with which the labels fit the width.
func fitTabs(gtx C, labels []string) (style TextStyle, margin unit.Dp) {
	const least, most, smallest = 5, 10, 9
	room := gtx.Constraints.Max.X
	gtx.Constraints.Min = image.Point{}
	// The labels are laid out only to be measured.
	defer op.Record(gtx.Ops).Stop()
	for style = Strong; ; style.Size-- {
		spare := room
		for _, label := range labels {
			spare -= style.Text(label)(gtx).Size.X
		}
		margin = gtx.Metric.PxToDp(spare / max(1, 2*len(labels)))
		if margin >= least || style.Size <= smallest {
			return style, max(0, min(margin, most))
		}
	}
}
