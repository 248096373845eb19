package main

import (
	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// curvesPage plots every named curve, and any that is pasted in.
type curvesPage struct {
	plots  []*plot
	pasted plot
	err    error

	loop    gioanim.Loop
	message gioanim.Resize
	editor  widget.Editor
	list    layout.List
}

func newCurvesPage() *curvesPage {
	p := &curvesPage{editor: widget.Editor{SingleLine: true}}
	var names []string
	for _, family := range []string{"Back", "Elastic", "Bounce", "Quad", "Cubic", "Quart", "Quint", "Sine", "Expo", "Circ", "Square"} {
		names = append(names, "In"+family, "Out"+family, "InOut"+family)
	}
	names = append(names, "Linear", "StepStart", "StepEnd", "Ease", "EaseIn", "EaseOut", "EaseInOut",
		"Standard", "StandardAccelerate", "StandardDecelerate", "Emphasized", "EmphasizedAccelerate", "EmphasizedDecelerate")
	for _, name := range names {
		named := new(plot)
		if err := named.curve.UnmarshalText([]byte(name)); err != nil {
			panic(err) // The names are constants.
		}
		p.plots = append(p.plots, named)
	}
	p.editor.SetText("cubic-bezier(.3, -.4, .2, 1.4)")
	return p
}

func (p *curvesPage) layout(gtx C) D {
	// A bad text leaves the last good curve in place.
	for e, ok := p.editor.Update(gtx); ok; e, ok = p.editor.Update(gtx) {
		if _, changed := e.(widget.ChangeEvent); changed {
			p.err = p.pasted.curve.UnmarshalText([]byte(p.editor.Text()))
		}
	}
	// One loop drives every sample. The first and last sixth of it rest at the ends.
	t := ease.Linear(1.5*float64(p.loop.Phase(gtx, 2400*ms, 0)) - 0.25)

	cards := []layout.Widget{p.pasteCard(t)}
	columns := 6
	if narrow(gtx) {
		columns = 3
	}
	for first := 0; first < len(p.plots); first += columns {
		cards = append(cards, func(gtx C) D {
			cells := make([]layout.FlexChild, columns)
			for i := range cells {
				if cells[i] = grow(fill); first+i < len(p.plots) {
					plot := p.plots[first+i]
					cells[i] = grow(outlined(pad(8, 8, column(2, rigid(plot.at(t)), rigid(caption.text(plot.curve.String()))))))
				}
			}
			return row(12, cells...)(gtx)
		})
	}
	return scrolling(gtx, &p.list, cards...)
}

func (p *curvesPage) pasteCard(t float64) layout.Widget {
	editor := material.Editor(theme(), &p.editor, "ease-out")
	editor.Font, editor.TextSize = code.font, code.size
	field := func(gtx C) D {
		dims := surface(paper, 8, wide(pad(10, 10, editor.Layout)))(gtx)
		focusRing(gtx, &p.editor, dims.Size, 8)
		return dims
	}
	hint := body.text("CSS easing, four numbers, or a name in any spelling.")
	if p.err != nil {
		hint = body.in(coral).text(p.err.Error())
	}
	return card(row(16,
		layout.Flexed(3, column(8, rigid(strong.text("Paste a curve")), rigid(field),
			rigid(func(gtx C) D { return p.message.Layout(gtx, snappy, hint) }))),
		grow(p.pasted.at(t))))
}

// plot is the graph of a curve, with a sample that moves along it.
type plot struct {
	curve ease.Curve
	line  still[plotKey]
}

type plotKey struct {
	text string
	size f32.Point
}

func (p *plot) at(t float64) layout.Widget {
	return canvas(96, func(gtx C, size f32.Point) {
		left, right := px(gtx, 5), size.X-px(gtx, 18)
		point := func(t float64) f32.Point {
			y := tween.Lerp(0.78*size.Y, 0.22*size.Y, p.curve.Func()(t))
			return f32.Pt(tween.Lerp(left, right, t), max(0, min(y, size.Y)))
		}
		p.line.draw(gtx, plotKey{p.curve.String(), size}, func(gtx C) {
			rule(gtx, hairline, left, size.X, 0.22*size.Y, 1)
			rule(gtx, hairline, left, size.X, 0.78*size.Y, 1)
			trace(gtx, indigo, 2, 96, point)
		})
		sample := point(t)
		dot(gtx, indigo, sample, 4)
		dot(gtx, coral, f32.Pt(size.X-px(gtx, 6), sample.Y), 5)
	})
}
