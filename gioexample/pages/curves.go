package pages

import (
	"fmt"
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
	"github.com/brio-anim/brio/gioexample/ui"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

// Curves plots every named curve, and any that is pasted in.
type Curves struct {
	tiles  []*curveTile
	pasted plot
	// With an err, or an empty field, there is nothing to plot.
	err   error
	empty bool

	loop    gioanim.Loop
	message gioanim.Resize
	editor  widget.Editor
	field   gesture.Click
	paste   pasteButton
	page    scrollingPage
}

type curveTile struct {
	plot
	ui.Button
}

// maxCurveText is in letters. A whole file, pasted by mistake, would stall the editor.
const maxCurveText = 20_000

// NewCurves returns the page with a sample curve in its field.
func NewCurves() *Curves {
	p := &Curves{editor: widget.Editor{SingleLine: true, MaxLen: maxCurveText}}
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

func (p *Curves) update(gtx C) {
	for _, tile := range p.tiles {
		if tile.Clicked(gtx) {
			p.editor.SetText(tile.curve.String())
			p.page.scrollTo(gtx, 0, &tile.Button, &p.editor)
		}
	}
	if text, ok := p.paste.pasted(gtx); ok {
		p.editor.SetText(text)
	}
	for e, ok := p.field.Update(gtx.Source); ok; e, ok = p.field.Update(gtx.Source) {
		if e.Kind == gesture.KindClick {
			gtx.Execute(key.FocusCmd{Tag: &p.editor})
		}
	}
	for e, ok := p.editor.Update(gtx); ok; e, ok = p.editor.Update(gtx) {
		if _, changed := e.(widget.ChangeEvent); !changed {
			continue
		}
		text := p.editor.Text()
		p.err, p.empty = nil, strings.TrimSpace(text) == ""
		if p.editor.Len() == maxCurveText {
			p.err = fmt.Errorf("a curve here must have under %d letters", maxCurveText)
		} else if !p.empty {
			p.err = p.pasted.curve.UnmarshalText([]byte(text))
		}
	}
}

// Layout handles input and draws the page, as large as it may be.
func (p *Curves) Layout(gtx C) D {
	p.update(gtx)
	// One loop drives every sample. The first and last sixth of it rest at the ends.
	t := ease.Linear(1.5*float64(p.loop.Phase(gtx, 2400*ms, 0)) - 0.25)

	cards := []layout.Widget{withReducedMotionNote("the samples hold still", p.pasteCard(t))}
	// A tile is wide enough for the longest name.
	columns := max(2, min(gtx.Constraints.Max.X/gtx.Dp(165), 6))
	for tiles := range slices.Chunk(p.tiles, columns) {
		cards = append(cards, func(gtx C) D {
			cells := slices.Repeat([]layout.FlexChild{ui.Grow(ui.Blank)}, columns)
			for i, tile := range tiles {
				face := ui.Pad(8, 8, ui.Column(2, layout.Rigid(tile.widget(t, 96)), layout.Rigid(ui.Caption.Text(tile.curve.String()))))
				cells[i] = ui.Grow(ui.Outlined(tile.Shaped(ui.White, 14, face)))
			}
			return ui.Row(12, cells...)(gtx)
		})
	}
	return p.page.layout(gtx, cards...)
}

func (p *Curves) pasteCard(t float64) layout.Widget {
	hint := ui.Body.Text("CSS easing, four numbers, a name, or a tile from below.")
	if p.err != nil {
		hint = ui.Body.WithColor(ui.Coral).Text(p.err.Error())
	}
	plot := func(height unit.Dp) layout.Widget {
		if p.err != nil || p.empty {
			return ui.Surface(ui.Paper, 12, ui.FixedHeight(height, ui.Centred(ui.Body.Text("No curve"))))
		}
		return p.pasted.widget(t, height)
	}
	heading := ui.Row(8, ui.Grow(ui.Headline.Text("Paste a curve")), layout.Rigid(p.paste.Quiet("Paste")))
	form := ui.Column(10, layout.Rigid(heading), layout.Rigid(p.layoutField),
		layout.Rigid(func(gtx C) D { return p.message.Layout(gtx, ui.Snappy, hint) }))
	return func(gtx C) D {
		if ui.IsNarrow(gtx) {
			return ui.Card(ui.Column(8, layout.Rigid(form), layout.Rigid(plot(220))))(gtx)
		}
		return ui.Card(ui.Beside(32, ui.Grow(form), ui.Grow(plot(240))))(gtx)
	}
}

func (p *Curves) layoutField(gtx C) D {
	editor := material.Editor(ui.Theme(), &p.editor, "A curve, such as ease-out")
	editor.Font, editor.TextSize = ui.Code.Font, ui.Code.Size
	dims := ui.Rounded(8, func(gtx C) D {
		semantic.DescriptionOp("Curve").Add(gtx.Ops)
		pointer.CursorText.Add(gtx.Ops)
		p.field.Add(gtx.Ops) // The padding is part of the field.
		return ui.Surface(ui.Paper, 0, ui.FullWidth(ui.Pad(12, 10, editor.Layout)))(gtx)
	})(gtx)
	ui.FocusRing(gtx, &p.editor, dims.Size, 8)
	return dims
}

// plot is the graph of a curve, with a sample that moves along it.
type plot struct {
	curve ease.Curve
	line  ui.CachedDrawing[plotKey]
	// low and high are the values at the bottom and the top.
	low, high float64
}

type plotKey struct {
	text string
	size f32.Point
}

const plotSteps = 160

// fit finds a range that holds the whole curve. The named curves all fit the smallest range, so they can be compared.
func (p *plot) fit() {
	p.low, p.high = -0.38, 1.38
	for i := range plotSteps + 1 {
		y := p.curve.Func()(float64(i) / plotSteps)
		p.low, p.high = min(p.low, y), max(p.high, y)
	}
}

// widget is the graph, with the sample at t, from 0 to 1.
func (p *plot) widget(t float64, height unit.Dp) layout.Widget {
	return ui.Canvas(height, func(gtx C, size f32.Point) {
		radius := 3 + height/60
		margin := ui.Px(gtx, radius+1)
		left, right := margin, size.X-3*margin
		level := func(y float64) float32 { return tween.Lerp(size.Y-margin, margin, (y-p.low)/(p.high-p.low)) }
		point := func(t float64) f32.Point { return f32.Pt(tween.Lerp(left, right, t), level(p.curve.Func()(t))) }
		p.line.Draw(gtx, plotKey{p.curve.String(), size}, func(gtx C) {
			p.fit()
			ui.HLine(gtx, ui.Hairline, left, size.X, level(0), 1)
			ui.HLine(gtx, ui.Hairline, left, size.X, level(1), 1)
			ui.Polyline(gtx, ui.Indigo, 1+height/96, plotSteps, point)
		})
		sample := point(t)
		ui.Dot(gtx, ui.Indigo, sample, radius-1)
		ui.Dot(gtx, ui.Coral, f32.Pt(size.X-margin, sample.Y), radius)
	})
}
