package shape_test

import (
	"fmt"
	"math"
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// unlikeIcons each differ from the next in how they are painted.
func unlikeIcons() []shape.Shape {
	return []shape.Shape{
		svg(`<path d="` + ring + `M8 8v8h8V8z"/>`),
		svg(line("M4 20V4h16", "") + line("M16 12h-4v4h4z", "")),
		svg(line(check, `stroke-linecap="round" stroke-linejoin="round"`)),
		svg(`<path d="` + pentagram + `" fill-rule="evenodd"/>`),
		svg(`<path d="` + pentagram + `" fill="gray"/>`),
		svg(`<g opacity=".5"><circle cx="9" cy="9" r="7"/><circle cx="15" cy="15" r="7"/></g>`),
		svg(`<circle cx="9" cy="9" r="7"/><rect width="3" height="3" fill="silver"/><circle cx="15" cy="15" r="7" opacity=".3"/>`),
		svg(line(square, "")),
		svg(line(ring, `stroke-dasharray="5 3"`)),
		svg(line("M2 4h5v16", `transform="scale(3 1)"`)),
	}
}

// change adds up how much the pixels differ, in square units of the view box. It leaves out what flattening explains.
func (p *picture) change(q *picture) (sum float64) {
	for y := range side {
		for x := range side {
			if difference := math.Abs(p[y][x] - q[y][x]); difference > 0.1 {
				sum += difference
			}
		}
	}
	return sum / (zoom * zoom)
}

func TestUnlikeIconsChangeWithoutAPop(t *testing.T) {
	all := unlikeIcons()
	for i, from := range all {
		to := all[(i+1)%len(all)]
		m := shape.NewMorph(from, to)
		interrupted := shape.NewMorph(m.At(0.3), all[(i+4)%len(all)])
		var widgets []layout.Widget
		for _, s := range []shape.Shape{from, m.At(1e-4), m.At(0.4999), m.At(0.5), m.At(0.9999), to, to, m.At(1.0001), m.At(0.3), interrupted.At(1e-4)} {
			widgets = append(widgets, painted(s))
		}
		p := render(t, append(widgets, stroke(from), stroke(m.At(1e-4)))...)
		for j, when := range []string{"at the start", "half-way", "at the end", "past the end", "when interrupted", "by Stroke"} {
			tu.Near(t, fmt.Sprint("the change of icon ", i, " ", when), p[2*j].change(p[2*j+1]), 0, 0.3)
		}
	}
}

func TestAClosedStrokeKeepsItsMitersAsItOpens(t *testing.T) {
	closed := svg(line(square, ""))
	p := render(t, painted(closed), painted(shape.NewMorph(closed, svg(line("M4 5v15h16V4H5", ""))).At(1e-4)))
	tu.Near(t, "the change", p[0].change(p[1]), 0, 0.3)
}

func TestHolesAndGroupsLastToTheEndsOfAMorph(t *testing.T) {
	const first, second = `<circle cx="9" cy="9" r="7"/>`, `<circle cx="15" cy="15" r="7"/>`
	frame := icon(square + "M8 8v8h8V8z")
	for i, c := range [][2]shape.Shape{
		{frame, svg(line("M4 5v15h16V4H5 M8 9v7h8V8H9", ""))},
		{svg(line("M4 5v15h16V4H5 M8 9v7h8V8H9", "")), frame},
		{frame, svg(line("M4 5v15h16V4H5 M9 8h7v8H8V9", ""))},
		{svg(first + `<rect width="2" height="2" fill="red"/>` + second), svg(`<g opacity=".5">` + first + second + `</g>`)},
	} {
		m := shape.NewMorph(c[0], c[1])
		p := render(t, painted(c[0]), painted(m.At(1e-4)), painted(m.At(0.9999)), painted(c[1]))
		tu.Near(t, fmt.Sprint("the changes of morph ", i), p[0].change(p[1])+p[2].change(p[3]), 0, 0.3)
	}
}

func TestAFillBecomesAStrokeAlongItsEdge(t *testing.T) {
	solid, hollow := svg(`<path d="M2 2h12v12H2z"/>`), svg(line("M10 10h12v12H10z", ""))
	for _, m := range []shape.Morph{shape.NewMorph(solid, hollow), shape.NewMorph(hollow, solid)} {
		p := render(t, painted(m.At(0.5)))[0]
		tu.Near(t, "the inside", p.at(12, 12), 0.5, 0.03)
		tu.Near(t, "the edge", p.at(5.6, 12), 1, 0.01)
		tu.Near(t, "beside it", p.at(5.3, 12), 0, 0.01)
	}
}

func TestContoursArePairedAcrossElements(t *testing.T) {
	const left, right = "M2 2h6v6H2z", "M16 2h6v6h-6z"
	looksAlike(t, map[string][2]layout.Widget{
		"fills":   {painted(shape.NewMorph(svg(`<path d="`+right+`"/><path d="`+left+`"/>`), icon(left+right)).At(0.5)), fill(icon(left + right))},
		"strokes": {painted(shape.NewMorph(svg(line(right, "")+line(left, "")), svg(line(left+right, ""))).At(0.5)), painted(svg(line(left+right, "")))},
		"by paint": {
			painted(shape.NewMorph(svg(`<path d="`+left+`" opacity=".1"/><path d="`+right+`"/>`), icon(left)).At(0.5)),
			fill(icon("M9 2h6v6H9z")),
		},
	})
}

func TestAnIconIsTrimmedElementByElement(t *testing.T) {
	looksAlike(t, map[string][2]layout.Widget{
		"strokes in turn": {painted(svg(line("M4 4h8", "")+line("M4 12h8", `stroke-linecap="square"`)).Trim(0, 0.75)), fill(icon("M4 3h8v2H4z M3 11h6v2H3z"))},
		"up to a corner":  {painted(svg(line(square, "")).Trim(0.25, 0.5)), fill(icon("M19 4h2v16h-2z"))},
		"round the start": {painted(svg(line(square, "")).Trim(0.875, 1.125)), fill(icon("M3 3h9v2H5v7H3z"))},
		"dashes stay put": {painted(svg(line(square, `stroke-dasharray="8"`)).Trim(1.25, 1.5)), fill(icon("M19 4h2v8h-2z"))},
		"a fill with its stroke": {
			painted(svg(`<path d="`+square+`" stroke="#000" stroke-width="2"/>`).Trim(0, 0.5)),
			fill(icon("M4 3h17v17h-2v-1L5 5H4z")),
		},
	})
}

func TestATrimOfAValueIsContinuous(t *testing.T) {
	targets := []shape.Shape{
		icon(ring), icon("M20 20H4V4h16z"), icon("M20 20V4H4v16z"), icon(check), icon("M20 6L9 17l-5-5M4 4h4"), icon(pause),
		icon("M14 4h4v16h-4z M6 4h4v16H6z"), icon(ring),
	}
	var widgets []layout.Widget
	for i, from := range targets[:len(targets)-1] {
		to := targets[i+1]
		m := shape.NewMorph(from, to)
		interrupted := shape.NewMorph(m.At(0.4), targets[(i+3)%len(targets)])
		for _, s := range []shape.Shape{from, m.At(1e-4), m.At(0.9999), to, m.At(1.0001), to, m.At(0.4), interrupted.At(1e-4)} {
			widgets = append(widgets, stroke(s.Trim(0, 0.25)), stroke(s.Trim(0.7, 1.1)), fill(s.Trim(0.1, 0.8)))
		}
	}
	p := render(t, widgets...)
	for i := 0; i < len(p); i += 6 {
		for j := range 3 {
			tu.Near(t, fmt.Sprint("morph ", i/24, ", moment ", i/6%4, ", trim ", j), p[i+j].change(p[i+j+3]), 0, 0.3)
		}
	}
}

func TestATrimSlidesTheShortWayRound(t *testing.T) {
	m := shape.NewMorph(icon(square), icon("M4 20V4h16v16z"))
	looksAlike(t, map[string][2]layout.Widget{"half-way": {stroke(m.At(0.5).Trim(0, 0.25)), stroke(icon("M4 12V4h8"))}})
}

func TestAValueTellsIconsApartByTheirPaint(t *testing.T) {
	group := func(opacity string) shape.Shape {
		return svg(`<g opacity="` + opacity + `"><circle r="9"/><circle r="5"/></g>`)
	}
	s := newStage(group(".5"), steady)
	s.aim(group(".5"))
	tu.Equal(t, "moving to a copy", s.value.Moving(), false)
	s.aim(group(".6"))
	tu.Equal(t, "moving to another opacity", s.value.Moving(), true)
}
