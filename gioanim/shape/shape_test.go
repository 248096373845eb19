package shape_test

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"strings"
	"testing"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestFillCoversTheInside(t *testing.T) {
	p := render(t, fill(icon(square)), fill(icon(ring)), fill(icon("M4 4h8v8M12 12v8H4")), fill(shape.Shape{}))
	tu.Near(t, "square", p[0].area(), 256, 0.1)
	tu.Near(t, "its corner", p[0].at(4, 4)-p[0].at(3.9, 4), 1, 0.01)
	tu.Near(t, "disc", p[1].area(), 100*math.Pi, 1)
	tu.Near(t, "two open contours that meet", p[2].area(), 64, 0.5)
	tu.Equal(t, "the zero Shape", p[3].area(), 0)
}

func TestTheViewBoxIsFitted(t *testing.T) {
	boxed := func(data, box string) shape.Shape { return shape.Must(shape.Parse(data, box)) }
	with := func(c layout.Constraints, density float32, size unit.Dp) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints, gtx.Metric.PxPerDp = c, density
			return icon(check).Stroke(gtx, size, size/12, ink)
		}
	}
	exact := layout.Exact(image.Pt(side, side))
	small := func(gtx layout.Context) layout.Dimensions {
		return icon("M8 12l2.5 2.5L16 9").Stroke(gtx, side, zoom, ink)
	}
	looksAlike(t, map[string][2]layout.Widget{
		"another origin":  {fill(boxed("M160-800h640v640H160z", "0 -960 960 960")), fill(icon(square))},
		"as pasted":       {fill(boxed(square, ` viewBox="0,0, 24 24"`+"\n")), fill(icon(square))},
		"wide":            {fill(boxed("M0 0h2v1H0z", "0 0 2 1")), fill(icon("M0 0h24v12H0z"))},
		"no view box":     {fill(boxed(ring, "")), fill(boxed(ring, "2 2 20 20"))},
		"a dense screen":  {with(exact, 2, side/2), stroke(icon(check))},
		"too little room": {with(exact, 1, 500), stroke(icon(check))},
		"room to spare":   {with(exact, 1, side/2), small},
	})

	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Constraints{Min: image.Pt(0, 30), Max: image.Pt(40, 100)}}
	tu.Equal(t, "size", boxed("M0 0h2v1z", "0 0 2 1").Fill(gtx, 80, ink).Size, image.Pt(40, 30))
}

func TestEvenOdd(t *testing.T) {
	const nested = "M1 1h22v22H1z M4 4h16v16H4z M7 7h10v10H7z M10 10h4v4h-4z"
	want := fill(icon("M1 1h22v22H1z M4 4v16h16V4z M7 7h10v10H7z M10 10v4h4v-4z"))
	looksAlike(t, map[string][2]layout.Widget{
		"all one way":      {fill(icon(nested).EvenOdd()), want},
		"any order":        {fill(icon("M10 10v4h4v-4 M4 4v16h16V4 M7 7v10h10V7 M1 1v22h22V1").EvenOdd()), want},
		"in an element":    {fill(icon(`<path fill-rule="evenodd" d="` + nested + `"/>`)), want},
		"in CSS":           {fill(icon(`path(evenodd, "` + nested + `")`)), want},
		"only a clip rule": {fill(icon(`<path clip-rule="evenodd" d="` + nested + `"/>`)), fill(icon("M1 1h22v22H1z"))},
		"a shared edge":    {fill(icon(square + "M4 4h8v16H4z").EvenOdd()), fill(icon("M12 4h8v16h-8z"))},
		"a thin ring":      {fill(icon(ring + "M12 2.3a9.7 9.7 0 010 19.4 9.7 9.7 0 010-19.4z").EvenOdd()), fill(icon(ring + "M12 2.3a9.7 9.7 0 000 19.4 9.7 9.7 0 000-19.4z"))},
		"in a bay":         {fill(icon("M2 2h20v4H6v12h16v4H2z M9 9v6h6V9z").EvenOdd()), fill(icon("M2 2h20v4H6v12h16v4H2z M9 9h6v6H9z"))},
		"a C in a C":       {fill(icon("M2 2h20v6H8v8h14v6H2z M4 4h16v2H6v12h14v2H4z").EvenOdd()), fill(icon("M2 2h20v6H8v8h14v6H2z M4 4v16h16v-2H6V6h14V4z"))},
	})
}

func TestTrim(t *testing.T) {
	same := func(s shape.Shape, data string) [2]layout.Widget {
		return [2]layout.Widget{stroke(s), stroke(icon(data))}
	}
	const corner, two = "M4 4h16v16", "M4 4h4M4 12h12"
	looksAlike(t, map[string][2]layout.Widget{
		"round a corner":      same(icon(corner).Trim(0.25, 0.75), "M12 4h8v8"),
		"nothing":             same(icon(corner).Trim(0.3, 0.3), ""),
		"open, overshot":      same(icon(corner).Trim(0.5, 1.2), "M20 4v16"),
		"open, backward":      same(icon(corner).Trim(0.9, 0.1), ""),
		"contours in turn":    same(icon(two).Trim(0.125, 0.5), "M6 4h2M4 12h4"),
		"a dot in its turn":   same(icon("M4 4h4M12 12h0M4 20h4M20 20h0").Trim(0, 0.75), "M4 4h4M12 12h0M4 20h2"),
		"a last dot":          same(icon("M4 4h4M20 20h0").Trim(0, 1), "M4 4h4M20 20h0"),
		"by length":           same(icon("M2 12C2 12 2 12 22 12").Trim(0.25, 0.5), "M7 12h5"),
		"a quarter ring":      same(icon(ring).Trim(0, 0.25), "M12 2a10 10 0 0110 10"),
		"past the start":      same(icon(square).Trim(0.875, 1.125), "M4 12V4h8"),
		"from high to low":    same(icon(square).Trim(0.875, 0.125), "M4 12V4h8"),
		"many turns back":     same(icon(square).Trim(-3.125, -2.875), "M4 12V4h8"),
		"closed, overshot":    same(icon(ring).Trim(0, 1.1), ring),
		"closed, undershot":   same(icon(ring).Trim(0, -0.05), ""),
		"start overshot":      same(icon(ring).Trim(1.05, 1), ""),
		"closed without a Z":  same(icon("M4 4h16v16H4V4").Trim(0.875, 1.125), "M4 12V4h8"),
		"in a morph":          same(shape.NewMorph(icon("M4 4h8"), icon("M4 20h16")).At(0.5).Trim(0, 0.5), "M4 12h6"),
		"a ring in a morph":   same(shape.NewMorph(icon(square), icon("M8 8h8v8H8z")).At(0.5).Trim(0, 0.25), "M6 6h12"),
		"filled across a gap": {fill(icon(square).Trim(0.75, 1.25)), fill(icon("M4 20V4h16z"))},
	})
}

func TestIconVGLooksAsItsOwnRasterizerDrawsIt(t *testing.T) {
	// Two layers that overlap and wind apart, every kind of curve, and a layer for tiny sizes only.
	var e iconvg.Encoder
	e.StartPath(0, -20, -20)
	e.RelHLineTo(30)
	e.RelQuadTo(10, 0, 10, 10)
	e.RelSmoothQuadTo(-10, 15)
	e.RelArcTo(20, 8, 0.1, false, true, -25, 0)
	e.ClosePathEndPath()
	e.StartPath(0, -10, -10)
	e.AbsVLineTo(25)
	e.AbsQuadTo(0, 30, 5, 25)
	e.AbsSmoothQuadTo(20, 25)
	e.AbsArcTo(9, 20, 0.05, false, false, 20, -10)
	e.ClosePathEndPath()
	e.SetLOD(0, 16)
	e.StartPath(0, -32, -32)
	e.AbsLineTo(32, -32)
	e.AbsLineTo(0, 0)
	e.ClosePathEndPath()
	layered, err := e.Bytes()
	tu.NoError(t, err)

	all := [][]byte{layered, icons.ActionSettings, icons.ActionFingerprint, icons.ActionLanguage, icons.AVVolumeOff, icons.DeviceBattery20}
	var widgets []layout.Widget
	for _, data := range all {
		widgets = append(widgets, fill(shape.Must(shape.ParseIconVG(data))))
	}
	for i, got := range render(t, widgets...) {
		tu.Equal(t, fmt.Sprint("pixels that differ in icon ", i), got.differences(rasterize(t, all[i])), 0)
	}
	_, err = shape.ParseIconVG([]byte(square))
	tu.ErrorHas(t, err, "iconvg")
}

func TestIconVGLayersThatDoNotShowAreLeftOut(t *testing.T) {
	var e iconvg.Encoder
	triangle := func(x float32) {
		e.StartPath(0, x, 0)
		e.RelHLineTo(30)
		e.RelVLineTo(30)
		e.ClosePathEndPath()
	}
	e.SetLOD(0, 16)
	triangle(float32(math.NaN()))
	e.SetLOD(16, 100)
	triangle(-16)
	inside, err := e.Bytes()
	tu.NoError(t, err)
	want := shape.Must(shape.ParseIconVG(inside))
	tu.Near(t, "the outline's length", want.Path().Length(), 60+30*math.Sqrt2, 1e-9)

	triangle(40)
	withOutside, err := e.Bytes()
	tu.NoError(t, err)
	halfSize := func(s shape.Shape) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions { return s.Fill(gtx, side/2, ink) }
	}
	pictures := render(t, halfSize(shape.Must(shape.ParseIconVG(withOutside))), halfSize(want))
	tu.Equal(t, "pixels of a layer outside the view box", pictures[0].differences(pictures[1]), 0)

	triangle(float32(math.Inf(1)))
	infinite, err := e.Bytes()
	tu.NoError(t, err)
	_, err = shape.ParseIconVG(infinite)
	tu.ErrorHas(t, err, "the icon's outline: the move goes too far")
	_, err = shape.ParseIconVG(make([]byte, 2<<20+1))
	tu.ErrorHas(t, err, "limit of 2 MiB")
}

func TestATwoToneIconMorphsInTwoTones(t *testing.T) {
	low, high := shape.Must(shape.ParseIconVG(icons.DeviceBattery20)), shape.Must(shape.ParseIconVG(icons.DeviceBattery80))
	p := render(t, fill(shape.NewMorph(low, high).At(0.5)))[0]
	tu.Near(t, "the empty part", p.at(12, 8), 0.3, 0.03)
	tu.Near(t, "the charge", p.at(12, 16), 1, 0.01)
}

func rasterize(t *testing.T, data []byte) *picture {
	alpha := image.NewAlpha(image.Rect(0, 0, side, side))
	var r iconvg.Rasterizer
	r.SetDstImage(alpha, alpha.Rect, draw.Src)
	tu.NoError(t, iconvg.Decode(&r, data, nil))
	var p picture
	for i, a := range alpha.Pix {
		p[i/side][i%side] = float64(a) / 0xff
	}
	return &p
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ data, box, want string }{
		{"M1", "", "offset 2"},
		{square, "24 24", "not four numbers"},
		{square, "0 0 24px 24px", `"24px" in the view box is not a number`},
		{square, "0 0 0 0", "above zero"},
		{square, "NaN 0 1 1", "finite"},
		{square, "100 0 24 24", "outside its view box"},
		{square, "0 0 1e-320 1e-320", "outside its view box"},
		{"M0 0h1e9", "0 0 24 24", "outside its view box"},
		{strings.Repeat("M1 1h1", 10_001), "", "10001 contours; the limit is 10000"},
	} {
		_, err := shape.Parse(c.data, c.box)
		tu.ErrorHas(t, err, c.want)
	}
}

func TestOddNumbersAreSafe(t *testing.T) {
	turning, growing := shape.NewMorph(icon("M4 12h16"), icon("M12 4v16")), shape.NewMorph(shape.Shape{}, icon(ring))
	var widgets []layout.Widget
	for _, odd := range tu.OddFloats() {
		x := float32(odd)
		widgets = append(widgets, func(gtx layout.Context) layout.Dimensions {
			turning.At(x).Stroke(gtx, side, 2, ink)
			growing.At(x).Trim(0, x).Fill(gtx, side, ink)
			growing.At(x).Stroke(gtx, side, 2, ink)
			icon(ring).Trim(x, 0.5).Stroke(gtx, side, unit.Dp(x), ink)
			shape.Morph{}.At(x).Stroke(gtx, side, 2, ink)
			icon(ring).Stroke(gtx, unit.Dp(x), 2, ink)
			return icon(square).Fill(gtx, side, ink)
		})
	}
	for i, p := range render(t, widgets...) {
		tu.Near(t, fmt.Sprint("a square drawn after ", tu.OddFloats()[i]), p.at(6, 6), 1, 0.01)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	gear := shape.Must(shape.ParseIconVG(icons.ActionSettings))
	morph, turning := shape.NewMorph(gear, icon(pause+check)), shape.NewMorph(icon(play), icon("M17 4L4 12l13 8z"))
	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(side, side))}
	faint := ink
	faint.A /= 2
	for i, s := range []shape.Shape{{}, gear, gear.Trim(0.8, 0.3), morph.At(0.4), morph.At(1.1), morph.At(0.4).Trim(0, 0.7), turning.At(0.3)} {
		tu.NoAllocs(t, fmt.Sprint("shape ", i), func() {
			gtx.Reset()
			s.Fill(gtx, side, ink)
			s.Stroke(gtx, side, 2, faint)
		})
	}
}

func TestAViewBoxIsReadFromJSXAndScripts(t *testing.T) {
	for _, box := range []string{`viewBox={"0 0 24 24"}`, `viewBox: "0 0 24 24",`} {
		if _, err := shape.Parse(`d={"M0 0L3 4"}`, box); err != nil {
			t.Error(err)
		}
	}
}
