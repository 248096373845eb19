package bench

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"gioui.org/font/gofont"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/text"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const (
	labelRows    = 30
	labelColumns = 10
	// A replay costs the same for any label, and a layout more for a long one.
	shortLabel = "Label "
	longLabel  = "The harbour at dusk, "
)

// labelPage is a page of 300 labels in columns, of which the first are in Glides.
type labelPage struct {
	glides []gioanim.Glide
	// indent moves every label.
	indent layout.Spacer
	layout layout.Widget
	// labels counts the labels that have been laid out.
	labels int
}

func newTheme() *material.Theme {
	theme := material.NewTheme()
	theme.Shaper = text.NewShaper(text.NoSystemFonts(), text.WithCollection(gofont.Collection()))
	return theme
}

// newLabelPage builds its widgets once, so that a frame allocates none. If
// confined is set, a Region lies around the first row, which has ten labels.
func newLabelPage(theme *material.Theme, words string, glides int, confined bool) *labelPage {
	p := &labelPage{glides: make([]gioanim.Glide, glides)}
	endless := gioanim.Tween(1000*time.Hour, nil)
	var rows []layout.FlexChild
	for row := range labelRows {
		cells := []layout.FlexChild{layout.Rigid(func(gtx layout.Context) layout.Dimensions { return p.indent.Layout(gtx) })}
		for i := row * labelColumns; i < (row+1)*labelColumns; i++ {
			style := material.Label(theme, 12, words+strconv.Itoa(i))
			label := func(gtx layout.Context) layout.Dimensions {
				p.labels++
				return style.Layout(gtx)
			}
			cell := label
			if i < glides {
				cell = func(gtx layout.Context) layout.Dimensions { return p.glides[i].Layout(gtx, endless, label) }
			}
			cells = append(cells, layout.Rigid(cell))
		}
		line := func(gtx layout.Context) layout.Dimensions { return layout.Flex{}.Layout(gtx, cells...) }
		if row == 0 && confined {
			region, inside := new(gioanim.Region), line
			line = func(gtx layout.Context) layout.Dimensions { return region.Layout(gtx, inside) }
		}
		rows = append(rows, layout.Rigid(line))
	}
	p.layout = func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Max = image.Pt(2000, 1000) // Room for every label on one line.

		return layout.Flex{Axis: layout.Vertical}.Layout(gtx, rows...)
	}
	return p
}

// moving returns the page's frames, once its Glides are under way.
func (p *labelPage) moving() func(n int) float64 {
	draw := new(window).drawing(inScene(p.layout))
	draw(2)
	p.indent.Width = 40
	draw(2)
	return draw
}

// BenchmarkGlide times layout and routing with Glides in motion. Its peer is the
// same page with none. The two take turns, frame by frame, so that the ratio
// holds on a busy machine; the row with no Glides shows its error.
func BenchmarkGlide(b *testing.B) {
	for _, c := range []struct {
		words    string
		glides   int
		confined bool
	}{
		{shortLabel, 0, false}, {shortLabel, 10, true}, {shortLabel, 10, false}, {shortLabel, 100, false},
		{longLabel, 10, true}, {longLabel, 10, false}, {longLabel, 100, false},
	} {
		b.Run(fmt.Sprintf("long=%t/n=%d/confined=%t", c.words == longLabel, c.glides, c.confined), func(b *testing.B) {
			theme := newTheme()
			inTurn(b, newLabelPage(theme, c.words, 0, false).moving(), newLabelPage(theme, c.words, c.glides, c.confined).moving())
		})
	}
}

// BenchmarkGlideInTable times one moving Glide among many labels, which are all alike, or as varied as Gio's cache of text allows.
func BenchmarkGlideInTable(b *testing.B) {
	for _, labels := range []int{3000, 30000} {
		for _, forms := range []int{1, 900} {
			b.Run(fmt.Sprintf("n=%d/forms=%d", labels, forms), func(b *testing.B) {
				theme := newTheme()
				inTurn(b, table(theme, labels, forms, nil), table(theme, labels, forms, new(gioanim.Glide)))
			})
		}
	}
}

// table returns the frames of a page of numbers. If g is not nil, the first is in it, and on its way.
func table(theme *material.Theme, labels, forms int, g *gioanim.Glide) func(n int) float64 {
	cells := make([]layout.Widget, labels)
	for i := range cells {
		cells[i] = material.Label(theme, 12, strconv.Itoa(100+i%forms)).Layout
	}
	if first := cells[0]; g != nil {
		cells[0] = func(gtx layout.Context) layout.Dimensions {
			return g.Layout(gtx, gioanim.Tween(1000*time.Hour, nil), first)
		}
	}
	indent := 0
	draw := new(window).drawing(inScene(func(gtx layout.Context) layout.Dimensions {
		gtx.Constraints.Min = image.Point{}
		for i, cell := range cells {
			at := op.Offset(image.Pt(indent+i%100*30, i/100*15)).Push(gtx.Ops)
			cell(gtx)
			at.Pop()
		}
		return layout.Dimensions{}
	}))
	draw(2)
	indent = 40
	draw(2)
	return draw
}

// inTurn times two pages' frames, one of each in turn, and reports their ratio.
func inTurn(b *testing.B, peer, brio func(n int) float64) {
	sides := [2]func(int) float64{peer, brio}
	times := [2][]time.Duration{make([]time.Duration, b.N), make([]time.Duration, b.N)}
	b.ReportAllocs()
	b.ResetTimer()
	for frame := range b.N {
		for _, i := range [2]int{frame % 2, 1 - frame%2} {
			start := time.Now()
			sides[i](1)
			times[i][frame] = time.Since(start)
		}
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return float64(times[len(times)/2])
	}
	b.ReportMetric(median(times[0]), "peer-ns/frame")
	b.ReportMetric(median(times[1])/median(times[0]), "x-peer")
}

func TestGlideBenchmarkTimesMovingGlides(t *testing.T) {
	for _, confined := range []bool{false, true} {
		p := newLabelPage(newTheme(), longLabel, 10, confined)
		draw := p.moving()
		p.labels = 0
		draw(1)
		tu.Equal(t, "labels in a frame", p.labels, labelRows*labelColumns)
		tu.Equal(t, "moving", p.glides[0].Moving() && p.glides[9].Moving(), true)
	}
}
