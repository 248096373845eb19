package shape_test

import (
	"fmt"
	"math"
	"testing"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func morph(from, to string) shape.Morph { return shape.NewMorph(icon(from), icon(to)) }

func strip(t *testing.T, m shape.Morph, paint func(shape.Shape) layout.Widget, progress ...float32) []*picture {
	t.Helper()
	var widgets []layout.Widget
	for _, p := range progress {
		widgets = append(widgets, paint(m.At(p)))
	}
	return render(t, widgets...)
}

func TestAMorphMeetsItsEndsWithoutAJump(t *testing.T) {
	shapes := []shape.Shape{
		icon(play), icon(pause), icon(check), icon(ring).Trim(0.6, 1.3), {}, icon("M12 12h0M3 3h5"),
		icon("M2 2h12v12H2z M8 8v12h12V8z"), icon("M4 4L20 20V4L4 20z"), icon(ring + square), icon("M4 12h16"), icon("M12 4v16"),
	}
	for _, data := range [][]byte{icons.ActionSettings, icons.ActionLanguage, icons.ActionLockOpen, icons.AVPlayCircleOutline} {
		shapes = append(shapes, shape.Must(shape.ParseIconVG(data)))
	}
	cases := map[string][2]layout.Widget{}
	for i, from := range shapes {
		to := shapes[(i+1)%len(shapes)]
		m := shape.NewMorph(from, to)
		for progress, end := range map[float32]shape.Shape{-1e-4: from, 0: from, 1e-4: from, 0.9999: to, 1: to, 1.0001: to} {
			cases[fmt.Sprint("fill ", i, " at ", progress)] = [2]layout.Widget{fill(m.At(progress)), fill(end)}
			cases[fmt.Sprint("stroke ", i, " at ", progress)] = [2]layout.Widget{stroke(m.At(progress)), stroke(end)}
		}
	}
	looksAlike(t, cases)
}

func TestHalfWay(t *testing.T) {
	filled := func(from, to, want string) [2]layout.Widget {
		return [2]layout.Widget{fill(morph(from, to).At(0.5)), fill(icon(want))}
	}
	stroked := func(from, to, want string) [2]layout.Widget {
		return [2]layout.Widget{stroke(morph(from, to).At(0.5)), stroke(icon(want))}
	}
	large := shape.Must(shape.Parse("M320-640h320v320H320z", "0 -960 960 960"))
	looksAlike(t, map[string][2]layout.Widget{
		"another start and direction": filled(square, "M20 12V4H4v16h16z", square),
		"a stroke's too":              stroked(square, "M20 12V4H4v16h16z", square),
		"corners go to corners":       filled("M2 10h20v4H2z", "M16 20H8V4h8z", "M5 7h14v10H5z"),
		"an open stroke drawn back":   stroked("M4 4h16v4", "M20 20v-8H4", "M4 8h16v6"),
		"a V flattens":                stroked("M4 8l8 8 8-8", "M20 16l-8-6-8 6", "M4 12l8 1 8-1"),
		"by place":                    filled("M2 2h6v6H2z M16 2h6v6h-6z", "M16 12h6v6h-6z M2 8h6v6H2z", "M2 5h6v6H2z M16 7h6v6h-6z"),
		"none overtakes another":      filled("M0 2h4v4H0z M10 2h4v4h-4z", "M8 2h4v4H8z M18 2h4v4h-4z", "M4 2h4v4H4z M14 2h4v4h-4z"),
		"by size":                     filled("M2 2h10v10H2z M18 4h2v2h-2z", "M6 20h2v2H6z M12 12h10v10H12z", "M7 7h10v10H7z M12 12h2v2h-2z"),
		"a solid grows":               filled("M2 2h6v6H2z", "M2 2h6v6H2z M12 12h8v8h-8z", "M2 2h6v6H2z M14 14h4v4h-4z"),
		"a hole goes with its solid":  filled("M0 0h12v12H0z M2 2v8h8V2z", "M12 12h12v12H12z", "M6 6h12v12H6z M10 10v4h4v-4z"),
		"a hole is not a solid":       filled(square+"M8 8v8h8V8z", square+"M0 0h2v2H0z", square+"M10 10v4h4v-4z M.5.5h1v1h-1z"),
		"holes wound either way":      filled(square+"M6 6v4h4V6z", "M4 4v16h16V4z M14 10h4v8h-4z", square+"M10 8v6h4V8z"),
		"a turned shape turns":        stroked("M12 4v16M8 8l4-4 4 4", "M12 4v16M8 16l4 4 4-4", "M4 12h16M16 8l4 4-4 4"),
		"a square stays upright":      filled(square, "M16 16H8V8h8z", "M6 6h12v12H6z"),
		"two view boxes":              {fill(shape.NewMorph(icon(square), large).At(0.5)), fill(icon("M6 6h12v12H6z"))},
	})
}

func TestPartsAreKeptAllTheWay(t *testing.T) {
	ivg := func(a, b []byte) shape.Morph {
		return shape.NewMorph(shape.Must(shape.ParseIconVG(a)), shape.Must(shape.ParseIconVG(b)))
	}
	for name, c := range map[string]struct {
		morph         shape.Morph
		paint         func(shape.Shape) layout.Widget
		solids, holes int
	}{
		"a hole":                 {morph(ring+"M12 6a6 6 0 000 12 6 6 0 000-12z", "M3 20h18L12 2z M9 17l3-6 3 6z"), fill, 1, 1},
		"a check box":            {ivg(icons.ToggleCheckBoxOutlineBlank, icons.ToggleCheckBox), fill, 1, 1},
		"an arrow":               {ivg(icons.NavigationArrowBack, icons.NavigationArrowForward), fill, 1, 0},
		"a chevron":              {ivg(icons.NavigationExpandMore, icons.NavigationExpandLess), fill, 1, 0},
		"a star":                 {ivg(icons.ToggleStar, icons.ActionFavorite), fill, 1, 0},
		"an arrow and a chevron": {ivg(icons.NavigationArrowBack, icons.NavigationChevronRight), fill, 1, 0},
		"an open stroke":         {morph("M18 4H6v16h12", check), stroke, 1, 0},
		"a closed stroke":        {morph(ring, play), stroke, 1, 1},
	} {
		progress := []float32{-0.3, 0.1, 0.3, 0.5, 0.7, 0.9, 1.3}
		for i, p := range strip(t, c.morph, c.paint, progress...) {
			solids, holes := p.parts()
			tu.Equal(t, fmt.Sprint(name, ": solids and holes at ", progress[i]), [2]int{solids, holes}, [2]int{c.solids, c.holes})
		}
	}
}

func TestARingOpensWhereTheStrokeHasItsGap(t *testing.T) {
	p := strip(t, morph(ring, "M20 4H4v16h16"), stroke, 0.5)[0]
	_, holes := p.parts()
	tu.Equal(t, "holes", holes, 0)
	tu.Near(t, "ink on the left, less that on the right", p.at(3, 12)-p.at(21, 12), 1, 0.01)
}

func TestALoneStrokeGrowsFromNothing(t *testing.T) {
	p := strip(t, morph("", "M4 12h16"), stroke, 0.02, 0.5, 1)
	tu.Near(t, "area at first", p[0].area(), 0, 0.1)
	tu.Near(t, "area half-way", p[1].area(), p[2].area()/4, 0.3)
}

// Each hole would cross the bay between the arms if it went straight to the other.
func TestAHoleNeverLeavesItsSolid(t *testing.T) {
	const u = "M2 2h6v14h8V2h6v20H2z"
	for _, p := range strip(t, morph(u+"M4 4v4h2V4z", u+"M18 4v4h2V4z"), fill, 0.3, 0.4, 0.5, 0.6) {
		for x := 8.5; x < 16; x += 0.5 {
			tu.Near(t, "ink in the bay", p.at(x, 6), 0, 0.01)
		}
	}
}

func TestAHoleClosesBeforeAnotherRunsOverIt(t *testing.T) {
	const solid = "M0 0h24v24H0z"
	p := strip(t, morph(solid+"M3 2v20h6V2z M11 11v2h2v-2z", solid+"M15 2v20h6V2z"), fill, 0.5)[0]
	tu.Near(t, "ink where they would meet", p.at(12, 12), 0, 0.01)
}

func TestOvershootCarriesOnWithoutFolding(t *testing.T) {
	p := strip(t, morph("M2 8h8v8H2z", "M12 8h8v8h-8z"), fill, 1.1, -0.1)
	tu.Near(t, "past the end", p[0].at(20.7, 12)-p[0].at(12.7, 12), 1, 0.01)
	tu.Near(t, "before the start", p[1].at(1.3, 12)-p[1].at(9.3, 12), 1, 0.01)

	// Carried straight on, the bar would be gone at 1.14, and inside out after.
	last := math.Inf(1)
	for _, p := range strip(t, morph(square, "M4 11h16v2H4z"), fill, 1, 1.05, 1.2, 1.5) {
		tu.Equal(t, "the bar gets thinner, and stays", p.area() < last && p.area() > 8, true)
		last = p.area()
	}
	for _, p := range strip(t, morph(square, ""), fill, 1.2, 3) {
		tu.Equal(t, "what has vanished", p.area(), 0)
	}
}
