package main

import (
	"slices"
	"strings"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// curvesPage plots every named curve, and any that is pasted in.
type curvesPage struct {
	tiles  []*curveTile
	pasted plot
	err    error

	loop    gioanim.Loop
	message gioanim.Resize
	editor  widget.Editor
	field   gesture.Click
	page    scrollingPage
}

type curveTile struct {
	plot
	button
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
		named := new(curveTile)
		err := named.curve.UnmarshalText([]byte(name))
		if err != nil {
			panic(err) // The names are constants.
		}
		p.tiles = append(p.tiles, named)
	}
	p.editor.SetText("cubic-bezier(.3, -.4, .2, 1.4)")
	return p
}

func (p *curvesPage) update(gtx C) {
	for _, tile := range p.tiles {
		if tile.Clicked(gtx) {
			p.editor.SetText(tile.curve.String())
			p.page.show(gtx, 0)
		}
	}
	for e, ok := p.field.Update(gtx.Source); ok; e, ok = p.field.Update(gtx.Source) {
		if e.Kind == gesture.KindClick {
			gtx.Execute(key.FocusCmd{Tag: &p.editor})
		}
	}
	// A bad or empty text leaves the last good curve in place.
	for e, ok := p.editor.Update(gtx); ok; e, ok = p.editor.Update(gtx) {
		if _, changed := e.(widget.ChangeEvent); !changed {
			continue
		}
		p.err = nil
		if text := p.editor.Text(); strings.TrimSpace(text) != "" {
			p.err = p.pasted.curve.UnmarshalText([]byte(text))
		}
	}
}

func (p *curvesPage) layout(gtx C) D {
	p.update(gtx)
	// One loop drives every sample. The first and last sixth of it rest at the ends.
	t := ease.Linear(1.5*float64(p.loop.Phase(gtx, 2400*ms, 0)) - 0.25)

	cards := []layout.Widget{whyStill("the samples hold still", p.pasteCard(t))}
	// A tile is wide enough for the longest name.
	columns := max(2, min(gtx.Constraints.Max.X/gtx.Dp(165), 6))
	for tiles := range slices.Chunk(p.tiles, columns) {
		cards = append(cards, func(gtx C) D {
			cells := slices.Repeat([]layout.FlexChild{grow(fill)}, columns)
			for i, tile := range tiles {
				face := pad(8, 8, column(2, rigid(tile.at(t, 96)), rigid(caption.text(tile.curve.String()))))
				cells[i] = grow(outlined(tile.shaped(white, 14, face)))
			}
			return row(12, cells...)(gtx)
		})
	}
	return p.page.layout(gtx, cards...)
}

func (p *curvesPage) pasteCard(t float64) layout.Widget {
	hint := body.text("CSS easing, four numbers, a name, or a tile from below.")
	if p.err != nil {
		hint = body.in(coral).text(p.err.Error())
	}
	form := column(10, rigid(headline.text("Paste a curve")), rigid(p.layoutField),
		rigid(func(gtx C) D { return p.message.Layout(gtx, snappy, hint) }))
	return func(gtx C) D {
		if narrow(gtx) {
			return card(column(8, rigid(form), rigid(p.pasted.at(t, 220))))(gtx)
		}
		return card(row(32, grow(form), grow(p.pasted.at(t, 240))))(gtx)
	}
}

func (p *curvesPage) layoutField(gtx C) D {
	editor := material.Editor(theme(), &p.editor, "ease-out")
	editor.Font, editor.TextSize = code.font, code.size
	dims := rounded(8, func(gtx C) D {
		semantic.DescriptionOp("Curve").Add(gtx.Ops)
		pointer.CursorText.Add(gtx.Ops)
		p.field.Add(gtx.Ops) // The padding is part of the field.
		return surface(paper, 0, wide(pad(12, 10, editor.Layout)))(gtx)
	})(gtx)
	focusRing(gtx, &p.editor, dims.Size, 8)
	return dims
}

// plot is the graph of a curve, with a sample that moves along it.
type plot struct {
	curve ease.Curve
	line  still[plotKey]
	// low and high are the values at the bottom and the top.
	low, high float64
}

type plotKey struct {
	text string
	size f32.Point
}

const plotSteps = 160

// fit finds a range that holds the whole curve. The named ones all share the least, so they can be compared.
func (p *plot) fit() {
	p.low, p.high = -0.38, 1.38
	for i := range plotSteps + 1 {
		y := p.curve.Func()(float64(i) / plotSteps)
		p.low, p.high = min(p.low, y), max(p.high, y)
	}
}

func (p *plot) at(t float64, height unit.Dp) layout.Widget {
	return canvas(height, func(gtx C, size f32.Point) {
		radius := 3 + height/60
		margin := px(gtx, radius+1)
		left, right := margin, size.X-3*margin
		level := func(y float64) float32 { return tween.Lerp(size.Y-margin, margin, (y-p.low)/(p.high-p.low)) }
		point := func(t float64) f32.Point { return f32.Pt(tween.Lerp(left, right, t), level(p.curve.Func()(t))) }
		p.line.draw(gtx, plotKey{p.curve.String(), size}, func(gtx C) {
			p.fit()
			rule(gtx, hairline, left, size.X, level(0), 1)
			rule(gtx, hairline, left, size.X, level(1), 1)
			trace(gtx, indigo, 1+height/96, plotSteps, point)
		})
		sample := point(t)
		dot(gtx, indigo, sample, radius-1)
		dot(gtx, coral, f32.Pt(size.X-margin, sample.Y), radius)
	})
}
