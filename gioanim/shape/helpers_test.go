package shape_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"gioui.org/layout"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// Pictures are 96 pixels a side, and test shapes have a view box of 24.
const (
	side = 96
	zoom = side / 24
)

const (
	square = "M4 4h16v16H4z"
	ring   = "M12 2a10 10 0 010 20 10 10 0 010-20z"
	check  = "M4 12l5 5L20 6"
	play   = "M7 4l13 8-13 8z"
	pause  = "M6 4h4v16H6z M14 4h4v16h-4z"
)

func icon(data string) shape.Shape { return shape.Must(shape.Parse(data, "0 0 24 24")) }

func fill(s shape.Shape) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions { return s.Fill(gtx, side, ink) }
}

// stroke is 2 units of the view box wide.
func stroke(s shape.Shape) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions { return s.Stroke(gtx, side, 2*zoom, ink) }
}

// picture is how much of each pixel is inked, from 0 to 1.
type picture [side][side]float64

// render draws each widget alone on white.
func render(t *testing.T, widgets ...layout.Widget) []*picture {
	t.Helper()
	const columns = 16
	// A frame for each shot, since film makes a new GPU context for each strip.
	next := 0
	w := animtest.Window{Size: image.Pt(side, side)}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		paint.Fill(gtx.Ops, color.NRGBA{0xff, 0xff, 0xff, 0xff})
		gtx.Constraints.Min = image.Point{}
		next++
		if next == 1 {
			return layout.Dimensions{}
		}
		return widgets[next-2](gtx)
	})
	var file bytes.Buffer
	tu.NoError(t, film.Strip(&file, &w, len(widgets), columns, 0))
	tu.Equal(t, "frames", next, len(widgets)+1)
	sheet, err := png.Decode(&file)
	tu.NoError(t, err)

	// The strip has gutters between its shots.
	pitch, across := side, min(len(widgets), columns)
	if across > 1 {
		pitch = (sheet.Bounds().Dx() - side) / (across - 1)
	}
	// Gio blends in linear light.
	var inked [256]float64
	for level := range inked {
		inked[level] = 1 - math.Pow(float64(level)/255, 2.2)
	}
	pictures := make([]*picture, len(widgets))
	for i := range pictures {
		pictures[i] = new(picture)
		for y := range side {
			for x := range side {
				red, _, _, _ := sheet.At(i%columns*pitch+x, i/columns*pitch+y).RGBA()
				pictures[i][y][x] = inked[red>>8]
			}
		}
	}
	return pictures
}

// at takes a place in the view box.
func (p *picture) at(x, y float64) float64 { return p[int(y*zoom)][int(x*zoom)] }

// area is in square units of the view box.
func (p *picture) area() float64 {
	sum := 0.0
	for _, row := range p {
		for _, inked := range row {
			sum += inked
		}
	}
	return sum / (zoom * zoom)
}

// differences counts the pixels that differ by more than smoothing could explain.
func (p *picture) differences(q *picture) (count int) {
	for y := range side {
		for x := range side {
			if math.Abs(p[y][x]-q[y][x]) > 0.5 {
				count++
			}
		}
	}
	return count
}

// parts counts the separate inked areas, and the blank ones that they enclose.
func (p *picture) parts() (solids, holes int) {
	// A blank border joins up everything outside.
	var seen [side + 2][side + 2]bool
	inked := func(x, y int) bool { return x > 0 && y > 0 && x <= side && y <= side && p[y-1][x-1] > 0.5 }
	var flood func(x, y int, kind bool) int
	flood = func(x, y int, kind bool) int {
		if x < 0 || y < 0 || x >= len(seen) || y >= len(seen) || seen[y][x] || inked(x, y) != kind {
			return 0
		}
		seen[y][x] = true
		return 1 + flood(x+1, y, kind) + flood(x-1, y, kind) + flood(x, y+1, kind) + flood(x, y-1, kind)
	}
	flood(0, 0, false)
	for y := range seen {
		for x := range seen {
			const speck = 2
			switch size := flood(x, y, inked(x, y)); {
			case size <= speck:
			case inked(x, y):
				solids++
			default:
				holes++
			}
		}
	}
	return solids, holes
}

// looksAlike takes pairs of widgets.
func looksAlike(t *testing.T, cases map[string][2]layout.Widget) {
	t.Helper()
	var names []string
	var widgets []layout.Widget
	for name, pair := range cases {
		names, widgets = append(names, name), append(widgets, pair[:]...)
	}
	pictures := render(t, widgets...)
	for i, name := range names {
		count := pictures[2*i].differences(pictures[2*i+1])
		if count > 0 {
			t.Errorf("%s: %d pixels differ", name, count)
		}
	}
}
