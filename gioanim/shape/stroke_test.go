package shape_test

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

// strokeFaults counts the pixels that disagree with a round pen that is run along a path.
func strokeFaults(p *picture, path tween.Path, radius float64) (faults int) {
	var nearest picture
	for y := range side {
		for x := range side {
			nearest[y][x] = math.Inf(1)
		}
	}
	steps := int(path.Length()*zoom*3) + 1
	for step := range steps + 1 {
		at, _ := path.At(float64(step) / float64(steps))
		cx, cy := at.X*zoom, at.Y*zoom
		for y := max(int(cy-radius-2), 0); y < min(int(cy+radius+3), side); y++ {
			for x := max(int(cx-radius-2), 0); x < min(int(cx+radius+3), side); x++ {
				dx, dy := float64(x)+0.5-cx, float64(y)+0.5-cy
				nearest[y][x] = min(nearest[y][x], dx*dx+dy*dy)
			}
		}
	}
	for y := range side {
		for x := range side {
			distance := math.Sqrt(nearest[y][x])
			if distance < radius-1 && p[y][x] < 0.8 || distance > radius+1 && p[y][x] > 0.2 {
				faults++
			}
		}
	}
	return faults
}

func TestAStrokeIsTheTraceOfARoundPen(t *testing.T) {
	paths := []string{
		check, ring, square, "M12 12h0", "M12 12z", "M12 12h.01",
		"M12 11.5a.5.5 0 010 1 .5.5 0 010-1z", "M12 12h.5v.5H12z", // smaller than the pen
		"M4 12h16z", "M4 12h16H8", "M4 12C30 12 20 12 12 12", "M4 20C24 4 0 4 20 20", // doubling back
		"M4 4L20 20V4L4 20z", ring + "M12 4a8 8 0 000 16 8 8 0 000-16z M0 12h24", // overlaps
		"M12 12h.5v.5M12.5 12.5h-.5v-.5", "M4 4h8M12 4v8h8z", "M4 12h8v.1h.1v8", "M4 4C4 4 20 4 20 20S4 20 4 20",
	}
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 60 {
		data, reach := "M12 12", []float64{1, 3, 8}[i%3]
		for range 4 {
			kind := random.IntN(3)
			data += string("lqc"[kind])
			for range 2 * (kind + 1) {
				data += fmt.Sprintf(" %.1f", (random.Float64()*2-1)*reach)
			}
		}
		paths = append(paths, data+[]string{"", "z"}[i%2])
	}
	var widgets []layout.Widget
	for _, data := range paths {
		widgets = append(widgets, stroke(icon(data)))
	}
	for i, p := range render(t, widgets...) {
		faults := strokeFaults(p, icon(paths[i]).Path(), zoom)
		if faults > 0 {
			t.Errorf("%s: %d pixels are wrong", paths[i], faults)
		}
	}
}

func TestAClosedStrokeHasNoSeam(t *testing.T) {
	// At this width the edges fall in the middle of pixels, where two caps would show darker.
	p := render(t, func(gtx layout.Context) layout.Dimensions { return icon("M12 4h8v16H4V4z").Stroke(gtx, side, 7, ink) })[0]
	tu.Near(t, "the edge at the start", p.at(12, 3), p.at(16, 3), 0.02)
}

func TestATranslucentStrokeIsEvenWhereContoursCross(t *testing.T) {
	growing := shape.NewMorph(icon("M2 12h20"), icon("M2 12h20M12 2v20")).At(0.7)
	p := render(t, func(gtx layout.Context) layout.Dimensions { return growing.Stroke(gtx, side, 8, color.NRGBA{A: 0x80}) })[0]
	for _, place := range [][2]float64{{4, 12}, {12, 8}, {12, 12}} {
		tu.Near(t, fmt.Sprint("ink at ", place), p.at(place[0], place[1]), 0.5, 0.03)
	}
}
