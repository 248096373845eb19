package shape_test

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const pentagram = "M12 2l6 19L2 9h20L6 21z"

func document(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">` + body + `</svg>`
}

func drawable(attributes, body string) string {
	return `<vector xmlns:android="http://schemas.android.com/apk/res/android" android:viewportWidth="24" android:viewportHeight="24" ` +
		attributes + `>` + body + `</vector>`
}

func parsed(text string) shape.Shape { return shape.Must(shape.Parse(text, "")) }
func svg(body string) shape.Shape    { return parsed(document(body)) }

// line is a path with a stroke 2 units wide, and no fill.
func line(data, attributes string) string {
	return `<path d="` + data + `" fill="none" stroke="currentColor" stroke-width="2" ` + attributes + `/>`
}

func painted(s shape.Shape) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions { return s.Layout(gtx, side, ink) }
}

// drawsAs takes pairs of an icon's text and the path data of what it covers.
func drawsAs(t *testing.T, wrap func(string) string, cases map[string]string) {
	t.Helper()
	pairs := map[string][2]layout.Widget{}
	for text, data := range cases {
		s, err := shape.Parse(wrap(text), "")
		if err != nil {
			t.Errorf("%s: %v", text, err)
		}
		pairs[text] = [2]layout.Widget{painted(s), fill(icon(data))}
	}
	looksAlike(t, pairs)
}

func TestElementsCoverWhatSVGSays(t *testing.T) {
	const box = `<rect width="4" height="4"/>`
	drawsAs(t, document, map[string]string{
		`<circle cx="50%" cy="12" r="10"/>`:                                      "M22 12a10 10 0 01-20 0 10 10 0 0120 0",
		`<ellipse cx="12" cy="12" rx="10" ry="4"/>`:                              "M22 12a10 4 0 01-20 0 10 4 0 0120 0",
		`<rect x="2" y="8" width="20" height="8" ry="99"/>`:                      "M22 12a10 4 0 01-20 0 10 4 0 0120 0",
		`<rect x="3pt" y="4px" width="1pc" height="16"/>`:                        square,
		`<rect width="0" height="9" stroke="red"/>`:                              "",
		`<polygon points="7,4 20,12 7 20"/>`:                                     play,
		`<polyline points="7 4 20 12 7 20 3"/>`:                                  play,
		`<line x1="4" x2="20" y1="12" y2="12" stroke="#000" stroke-width="16"/>`: square,

		`<g transform="translate(4,4) scale(4)">` + box + `</g>`:                              square,
		`<g transform="translate(4)"><rect width="4" height="4" transform="scale(4 2)"/></g>`: "M4 0h16v8H4z",
		`<g style="transform: rotate(0.25turn) translateY(-8px)">` + box + `</g>`:             "M4 0h4v4H4z",
		`<g transform="rotate(90 12 12)">` + box + `</g>`:                                     "M20 0h4v4h-4z",
		`<g transform="skewX(45)">` + box + `</g>`:                                            "M0 0h4l4 4H4z",
		`<g transform="matrix(0 2 1 0 3 5)">` + box + `</g>`:                                  "M3 5h4v8H3z",
		`<g transform="scale(0)">` + box + `</g>`:                                             "",

		`<defs><g id="a">` + box + `</g></defs><use href="#a" x="2" transform="scale(2)"/><use xlink:href="#a" y="20"/>`: "M4 0h8v8H4z M0 20h4v4H0z",
		`<symbol id="a" viewBox="0 0 4 4">` + box + `</symbol><use href="#a" y="4" height="16"/>`:                        square,
		`<svg x="4" width="16" viewBox="0 0 4 4" preserveAspectRatio="xMinYMax">` + box + `</svg>`:                       "M4 8h16v16H4z",
		`<switch><foreignObject requiredExtensions="x"/>` + box + `<circle r="9"/></switch>`:                             "M0 0h4v4H0z",

		`<svg x="4" y="4" width="8" height="16" viewBox="0 0 4 4" preserveAspectRatio="xMinYMin slice" overflow="visible">` + box + `</svg>`: square,
		`<clipPath id="a">` + box + `</clipPath><g transform="translate(4 4) scale(4)" clip-path="url(#a)">` + box + `</g>`:                  square,
		`<rect x="2" y="2" width="20" height="20" rx="10" style="/* a; */ fill: #000 !important"/>`:                                          "M22 12a10 10 0 01-20 0 10 10 0 0120 0",

		`<g display="none"><text/></g><g visibility="hidden"><circle r="9"/><g visibility="visible">` + box + `</g></g>`: "M0 0h4v4H0z",
		`<g fill="none"><circle r="9" fill="inherit"/><rect width="4" height="4" fill="none" style="fill:#000"/></g>`:    "M0 0h4v4H0z",
		`<title>a</title><sodipodi:namedview/><defs><linearGradient id="a"/></defs><style/>` + box:                       "M0 0h4v4H0z",
		`<g clip-path="url(#a)"><path d="M-9 4h29v16H-9z"/></g><clipPath id="a"><path d="M0 0h24v24H0z"/></clipPath>`:    "M0 4h20v16H0z",

		`<path d="M2 2h12v12H2z M8 8h12v12H8z" fill-rule="evenodd"/>`: "M2 2h12v12H2z M8 8v12h12V8z",
		`<path d="M2 2h12v12H2z"/><path d="M8 8v12h12V8z"/>`:          "M2 2h12v12H2z M8 8h12v12H8z",
	})
}

func TestStrokesCoverWhatSVGSays(t *testing.T) {
	const corner, bar = "M4 4h16v16", "M4 12h16"
	drawsAs(t, document, map[string]string{
		line(corner, ``):                                                            "M4 3h17v17h-2V5H4z",
		line(corner, `stroke-linecap="square"`):                                     "M3 3h18v18h-2V5H3z",
		line(corner, `stroke-linejoin="bevel"`):                                     "M4 3h16l1 1v16h-2V5H4z",
		line(corner, `stroke-miterlimit="1.4"`):                                     "M4 3h16l1 1v16h-2V5H4z",
		line(square, ``):                                                            "M3 3h18v18H3z M5 5v14h14V5z",
		line("M4 4h16v16H4V4", ``):                                                  "M4 3h17v18H3V4h1z M5 5v14h14V5z",
		line(bar, `stroke-dasharray="4,2" stroke-dashoffset="1"`):                   "M4 11h3v2H4z M9 11h4v2H9z M15 11h4v2h-4z",
		line(bar, `stroke-dasharray="1" pathLength="4"`):                            "M4 11h4v2H4z M12 11h4v2h-4z",
		line(bar, `stroke-dasharray="0 9" stroke-linecap="square"`):                 "M3 11h2v2H3z M12 11h2v2h-2z",
		line(square, `stroke-dasharray="4 60" stroke-dashoffset="2"`):               "M3 3h3v2H5v1H3z",
		line("M0 0z", `stroke-linecap="square" transform="matrix(4 4 -4 4 12 12)"`): "M12 4l8 8-8 8-8-8z",
		line("M0 4h8", `transform="matrix(1 0 1 1 0 4)"`):                           "M3 7h8l2 2H5z",
		line("M1 4h4v16", `transform="scale(3 1)"`):                                 "M3 3h15v17h-6V5H3z",
		line("M0 4h8", `transform="scale(2)" stroke-dasharray="2 4 9 9"`):           "M0 6h4v4H0z M12 6h4v4h-4z",
	})
}

func TestDocumentsAreReadAsTheyArePastedAndSaved(t *testing.T) {
	plain := document(`<path d="` + square + `"/>`)
	wide := func(order binary.AppendByteOrder) string {
		var b []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + `<?xml version="1.0" encoding="UTF-16"?>` + plain)) {
			b = order.AppendUint16(b, unit)
		}
		return string(b)
	}
	const path = `<path d="` + square + `"/>`
	cases := map[string]string{}
	for _, text := range []string{
		"\uFEFF \r\n<!-- <svg > -->" + strings.ReplaceAll(plain, " ", "\r\n"), wide(binary.LittleEndian), wide(binary.BigEndian),
		`<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE svg [<!ENTITY ns_svg "x">]><svg xmlns="&ns_svg;" viewBox="0 0 24 24"><title>` + "\xe9</title>" + path + `</svg>`,
		`<s:svg xmlns:s="http://www.w3.org/2000/svg" width="24" height="24px"><s:path d="` + square + `"/></s:svg>`,
		"const Icon = (props: SVGProps<SVGSVGElement>) => (\n" + `<svg viewBox="0 0 24 24" width={size} strokeWidth={16} {...props}>` +
			`<path d={"M4 12h16"} stroke={color} style={{ strokeLinecap: "butt", opacity: 1 }} /></svg>);`,
		fmt.Sprintf("%q", plain), strings.ReplaceAll(plain, `"`, "”"),
		`<svg width="24" height="24" viewBox="4 0 16 24">` + path + `</svg>`,
		`<svg width="24" height="24" viewBox="0 0 12 24" preserveAspectRatio="none"><path d="M2 4h8v16H2z"/></svg>`,
		`<svg width="1em" height="100%" viewBox="0 0 24 24" transform="scale(2)"><path d="M8 8h8v8H8z"/></svg>`,
	} {
		cases[text] = square
	}
	drawsAs(t, func(text string) string { return text }, cases)
	looksAlike(t, map[string][2]layout.Widget{
		"a view box of one's own": {painted(shape.Must(shape.Parse(plain, "4 4 16 16"))), fill(icon("M0 0h24v24H0z"))},
		"elements":                {painted(icon(`<path d="M4 4h8v16H4z"/><rect x="12" y="4" width="8" height="16"/>`)), fill(icon(square))},
		"a stroked element":       {painted(icon(line(check, ""))), stroke(icon(check))},
		"with no fill named":      {stroke(icon(`<path stroke="red" d="` + check + `"/>`)), stroke(icon(check))},
		"with no paint":           {stroke(icon(`<path fill="none" d="` + check + `"/>`)), stroke(icon(check))},
		"beside a blank one":      {fill(icon(`<path fill="none" d="M0 0h24v24H0z"/>` + path)), fill(icon(square))},
	})
}

func TestDrawablesCoverWhatAndroidSays(t *testing.T) {
	const black = ` android:fillColor="#000"/>`
	drawsAs(t, func(body string) string { return drawable("", body) }, map[string]string{
		`<path android:pathData="M4,4h16v16H4z"` + black:                                                                        square,
		`<path android:pathData="M4,4h16v16H4z" android:strokeColor="#000"/>`:                                                   "",
		`<clip-path android:pathData="M0,0h24v24H0z"/><path android:pathData="M4,4h8v8z"` + black:                               "M4 4h8v8z",
		`<path android:pathData="M2,2h12v12H2z M8,8h12v12H8z" android:fillType="evenOdd"` + black:                               "M2 2h12v12H2z M8 8v12h12V8z",
		`<path android:pathData="M4,4h16v16" android:strokeColor="#000" android:strokeWidth="2" android:strokeMiterLimit="1"/>`: "M4 3h16l1 1v16h-2V5H4z",
		`<group android:pivotX="12" android:pivotY="12" android:rotation="90" android:scaleX="2" android:translateX="1">` +
			`<path android:pathData="M12,12h4v2h-4z"` + black + `</group>`: "M11 12h2v8h-2z",
		`<path android:pathData="M4,4h16v16" android:strokeColor="?attr/a" android:strokeWidth="2" ` +
			`android:strokeLineCap="square" android:strokeLineJoin="bevel"/>`: "M3 3h17l1 1v17h-2V5H3z",
	})
	stretched := parsed(drawable(`android:width="48dp" android:height="24dp"`, `<path android:pathData="M4,4h16v16H4z"`+black))
	looksAlike(t, map[string][2]layout.Widget{"stretched": {painted(stretched), fill(icon("M4 2h16v8H4z"))}})
}

// colorAt returns a pixel of a widget on white, at a place in the view box.
func colorAt(t *testing.T, widget layout.Widget, x, y int) color.RGBA {
	t.Helper()
	w := animtest.Window{Size: image.Pt(side, side)}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		paint.Fill(gtx.Ops, color.NRGBA{0xff, 0xff, 0xff, 0xff})
		return widget(gtx)
	})
	shot, err := film.Image(&w)
	tu.NoError(t, err)
	return shot.RGBAAt(x*zoom, y*zoom)
}

func TestColorsAreTheFilesUnlessRecolored(t *testing.T) {
	red, green, blue := color.RGBA{R: 0xff, A: 0xff}, color.RGBA{G: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}
	current := color.NRGBA(green)
	both := svg(`<path d="` + square + `" fill="red" stroke="#00f" stroke-width="4"/><rect width="1" height="1" fill="currentColor"/>`)
	laidOut := func(s shape.Shape) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions { return s.Layout(gtx, side, current) }
	}
	tu.Equal(t, "the fill", colorAt(t, laidOut(both), 12, 12), red)
	tu.Equal(t, "the stroke", colorAt(t, laidOut(both), 5, 12), blue)
	tu.Equal(t, "currentColor", colorAt(t, laidOut(both), 0, 0), green)
	tu.Equal(t, "bare data", colorAt(t, laidOut(icon(square)), 12, 12), green)
	tu.Equal(t, "by Fill", colorAt(t, func(gtx layout.Context) layout.Dimensions { return both.Fill(gtx, side, current) }, 5, 12), green)
	under := svg(`<path d="` + square + `" fill="red" stroke="#00f" stroke-width="4" paint-order="stroke"/>`)
	tu.Equal(t, "a stroke beneath", colorAt(t, laidOut(under), 5, 12), red)
	sandwich := svg(line("M0 12h24", "") + `<path d="` + square + `" fill="red"/>` + line("M12 0v24", ""))
	tu.Equal(t, "a stroke over a fill over a stroke", colorAt(t, laidOut(sandwich), 12, 12), green)

	half := shape.NewMorph(svg(`<path fill="red" d="`+square+`"/>`), svg(`<path fill="blue" d="`+square+`"/>`)).At(0.5)
	tu.Equal(t, "half-way", color.NRGBA(colorAt(t, laidOut(half), 12, 12)), gioanim.LerpColor(color.NRGBA(red), color.NRGBA(blue), 0.5))

	mixed := svg(line("M4 4h16", `stroke-dasharray="6 4"`) + `<rect x="8" y="8" width="8" height="8"/>`)
	looksAlike(t, map[string][2]layout.Widget{
		"Fill keeps strokes":    {fill(mixed), painted(mixed)},
		"Stroke outlines fills": {stroke(svg(`<path d="` + square + `"/>`)), stroke(icon(square))},
		"Stroke sets the width": {
			func(gtx layout.Context) layout.Dimensions { return mixed.Stroke(gtx, side, 4*zoom, ink) },
			fill(icon("M4 2h6v4H4z M14 2h6v4h-6z M8 8h8v8H8z")),
		},
	})
}

func TestOpacities(t *testing.T) {
	const left, right = `<rect x="2" y="2" width="14" height="20"/>`, `<rect x="8" y="2" width="14" height="20"/>`
	translucent := func(gtx layout.Context) layout.Dimensions {
		return svg(left+right).Layout(gtx, side, color.NRGBA{A: 0x80})
	}
	for name, c := range map[string]struct {
		widget        layout.Widget
		side, overlap float64
	}{
		"an element":          {fill(icon(`<path d="` + square + `" opacity="0.25"/>`)), 0.25, 0.25},
		"its attributes":      {fill(icon(`d="` + square + `" opacity="0.25"`)), 0.25, 0.25},
		"its outline":         {stroke(icon(`<path d="M0 12h24" opacity="0.25"/>`)), 0.25, 0.25},
		"a group":             {painted(svg(`<g opacity=".5">` + left + right + `</g>`)), 0.5, 0.5},
		"inherited":           {painted(svg(`<g fill-opacity="50%">` + left + right + `</g>`)), 0.5, 0.75},
		"nested":              {painted(svg(`<g opacity=".8"><g opacity=".5">` + left + left + `</g>` + right + `</g>`)), 0.4, 0.8},
		"after a group":       {painted(svg(`<g opacity=".5">` + left + left + `</g>` + right)), 0.5, 1},
		"a fill and a stroke": {painted(svg(`<path d="M6 0h7v24H6z" stroke="#000" stroke-width="4" opacity=".5"/>`)), 0.5, 0.5},
		"two strokes":         {painted(svg(line("M0 12h24", `stroke-opacity=".5"`) + line("M12 0v24", `stroke-opacity=".5"`))), 0.5, 0.75},
		"a translucent Fill": {func(gtx layout.Context) layout.Dimensions {
			return svg(left+right).Fill(gtx, side, color.NRGBA{A: 0x80})
		}, 0.5, 0.5},
		"not the file's black": {translucent, 1, 1},
		"a drawable": {painted(parsed(drawable(`android:alpha="0.5"`,
			`<path android:pathData="M0,0h24v24H0z" android:fillColor="#80000000" android:fillAlpha="0.8"/>`))), 0.2, 0.2},
		"an even-odd star": {fill(icon(`<path fill-rule="evenodd" d="` + pentagram + `"/>`)), 0, 0},
	} {
		p := render(t, c.widget)[0]
		tu.Near(t, name+", at the side", p.at(5, 12.5), c.side, 0.03)
		tu.Near(t, name+", in the middle", p.at(12, 12), c.overlap, 0.03)
	}
}

func TestADocumentIsCutToItsViewBox(t *testing.T) {
	small := func(s shape.Shape) layout.Widget {
		return func(gtx layout.Context) layout.Dimensions { return s.Layout(gtx, side/2, ink) }
	}
	const large = `<path d="M0 0h48v48H0z"/>`
	p := render(t, small(svg(large)), small(icon(large)), small(svg(line("M0 24h24", ""))), small(shape.NewMorph(svg(large), icon(ring)).At(0.01)))
	tu.Near(t, "a document", p[0].area(), 144, 0.1)
	tu.Near(t, "an element", p[1].area(), 576, 0.1)
	tu.Near(t, "a stroke's edge", p[2].area(), 6, 0.1)
	tu.Near(t, "in a morph", p[3].area(), 144, 4)
}

func TestAnIconsPathRunsAlongEachElementOnce(t *testing.T) {
	s := svg(`<rect width="2" height="3" stroke="red" transform="scale(2)"/><circle cx="9" cy="9" r="1"/>`)
	tu.Near(t, "length", s.Path().Length(), 20+2*math.Pi, 0.01)
}

func TestWhatWouldBeDrawnWronglyIsRefusedByName(t *testing.T) {
	const box = `<rect width="9" height="9" `
	android := func(attributes, body string) string {
		return drawable("", `<path android:pathData="M0,0h9v9z" `+attributes+`>`+body+`</path>`)
	}
	for text, want := range map[string]string{
		document("\n<text>a</text>"):                                       "line 2, <text>: text is not supported",
		document(`<image href="a.png"/>`):                                  "images",
		document(box + `filter="url(#a)"/>`):                               "filters",
		document(box + `style="mask: url(#a)"/>`):                          "masks",
		document(box + `marker-end="url(#a)"/>`):                           "markers",
		document(box + `style="mix-blend-mode:multiply"/>`):                "blend modes",
		document(box + `vector-effect="non-scaling-stroke"/>`):             "vector effects",
		document(box + `style="--a:red" fill="var(--a)"/>`):                "CSS variables",
		document(box + `fill="url(#a)"/><radialGradient id="a"/>`):         "gradients",
		document(box + `stroke="url('#a')"/><pattern id="a"/>`):            "patterns",
		document(`<defs><style><![CDATA[.a{fill:red}]]></style></defs>`):   "style sheets",
		`<?xml-stylesheet href="a.css"?>` + document(""):                   "style sheets",
		document(box + `><animate/></rect>`):                               "animations",
		document(`<foreignObject/>`):                                       "<foreignObject>: the element is not supported",
		document(box + `fill="reddish"/>`):                                 `colour "reddish"`,
		document(box + `fill="var(--a)" stroke="var(--b)"/>`):              "both colours of the app",
		document(box + `x="1em"/>`):                                        `"1em"`,
		document(box + `stroke-width="-1"/>`):                              "negative",
		document(box + `stroke-linejoin="arcs"/>`):                         "stroke-linejoin",
		document(box + `transform="rotate(1 2)"/>`):                        "transform",
		document(box + `transform="scale(1e9 1e-9)"/>`):                    "outside its view box",
		document(box + `stroke="red" stroke-width="1e9"/>`):                "too extreme",
		document(box + `transform="scale(2)" transform-origin="center"/>`): "transform-origin",

		document(box + `clip-path="url(#a)"/><clipPath id="a"><rect width="5" height="24"/></clipPath>`):                        "clips that cut",
		document(box + `clip-path="url(#a)"/><clipPath id="a"><circle r="11"/></clipPath>`):                                     "upright rectangle",
		document(box + `clip-path="url(#a)"/><clipPath id="a"><rect width="24" height="24" transform="rotate(9)"/></clipPath>`): "upright rectangle",
		document(`<svg width="5"><svg width="24">` + box + `/></svg></svg>`):                                                    "clips that cut",
		document(`<svg width="5">` + box + `/></svg>`):                                                                          "clips that cut",

		document(`<use href="other.svg#a"/>`):                           "not in this file",
		document(`<g id="a"><use href="#a"/></g>`):                      "refers to itself",
		document(`<symbol id="a">` + box + `/></symbol>`):               "sheet of symbols",
		document("") + document(""):                                     "give one icon",
		`<svg viewBox="0 0 24"/>`:                                       "view box",
		`<svg transform="translate(1)"/>`:                               "move the whole document",
		`<svg><path d="M0 0h9"`:                                         "unexpected EOF",
		document(`<path d="M0 0h"/>`):                                   "<path>: path data at offset 5",
		`<vector/>`:                                                     "viewportWidth",
		`<animated-vector/>`:                                            "<animated-vector>",
		android(`android:trimPathEnd="0.5"`, ""):                        "trimPathEnd",
		android("", `<aapt:attr><gradient/></aapt:attr>`):               "gradients",
		drawable(`android:tint="#f00" android:tintMode="multiply"`, ""): "tintMode",
	} {
		if _, err := shape.Parse(text, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want %q", text, err, want)
		}
	}
}

func TestLargeInputsAreRefusedInLittleMemory(t *testing.T) {
	// doubled uses an element 2³⁰ times.
	doubled := func(leaf string) string {
		body := `<defs><g id="0">` + leaf + `</g>`
		for i := range 30 {
			body += fmt.Sprintf(`<g id="%d"><use href="#%d"/><use href="#%[2]d"/></g>`, i+1, i)
		}
		return document(body + `</defs><use href="#30"/>`)
	}
	chain, star := "", "M"
	for i := range 2001 {
		chain += fmt.Sprintf(`<use id="%d" href="#%d"/>`, i, i+1)
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi * 1000 / 2001)
		star += fmt.Sprintf("%.3f %.3f ", 12+10*cos, 12+10*sin)
	}
	for _, c := range []struct{ text, want string }{
		{"M0 0" + strings.Repeat("h1v1", 1<<19), "limit of 100000 segments"},
		{strings.Repeat("M1 1h1", 2<<20/6), "limit of 100000 segments"},
		{"M0 0" + strings.Repeat("h1v1", 1<<22-1), "limit of 100000 segments"},
		{document(strings.Repeat(" ", 1<<20)), "limit of 1 MiB"},
		{document(strings.Repeat("<g/>", 20_000)), "limit of 20000 elements"},
		{document("<defs>" + strings.Repeat("<g>", 100)), "limit of 100 deep"},
		{document(chain), "limit of 100 deep"},
		{doubled(""), "limit of 20000 elements"},
		{doubled(`<g class="` + strings.Repeat("a", 1<<16) + `"/>`), "limit of 8 MiB"},
		{doubled(`<path d="M0 0` + strings.Repeat("h1v1", 1000) + `"/>`), "limit of 100000 segments"},
		{doubled(`<circle r="1"/>`), "limit of 2000 fills and strokes"},
		{document(line(square, `stroke-dasharray="1e-9"`)), "limit of 10000 contours and dashes"},
		{document(strings.Repeat(line(square, `stroke-dasharray=".01"`), 4)), "limit of 10000 contours and dashes"},
		{document(line(square, `stroke-dasharray="`+strings.Repeat("0 ", 1001)+`"`)), "limit of 1000 lengths"},
		{document(`<path fill-rule="evenodd" d="` + star + `"/>`), "too many edges"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := shape.Parse(c.text, "")
		runtime.ReadMemStats(&after)
		tu.ErrorHas(t, err, c.want)
		tu.Near(t, c.want+": megabytes", float64(after.TotalAlloc-before.TotalAlloc)/1e6, 0, 64)
	}
}

func TestAFrameOfAnIconAllocatesNothing(t *testing.T) {
	gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(side, side))}
	all := unlikeIcons()
	for i, from := range all {
		morph := shape.NewMorph(from, all[(i+1)%len(all)])
		tu.NoAllocs(t, fmt.Sprint("icon ", i), func() {
			gtx.Reset()
			from.Layout(gtx, side, ink)
			morph.At(0.3).Trim(0.1, 0.8).Layout(gtx, side, ink)
			morph.At(1.1).Fill(gtx, side, color.NRGBA{A: 0x80})
		})
	}
}
