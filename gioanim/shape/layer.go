package shape

import (
	"image/color"
	"math"
	"slices"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/svg"
)

// layer is contours that are painted in one go.
type layer struct {
	coat
	contours []contour
}

// style is how a layer is painted. A fill closes open contours and has holes,
// so it morphs differently from a stroke.
type style int

const (
	filled style = iota
	stroked
	styles
)

// coat is a layer's paint.
type coat struct {
	style style
	// color is opaque. current is how much of it gives way to the program's colour, from 0 to 1.
	color   color.NRGBA
	current float64
	// opacity includes that of the group.
	opacity float64
	// group is the layers that turn translucent together, or nil. loose is how much of
	// its opacity is applied to each layer instead, from 0 to 1, as a morph dissolves it.
	group *svg.Group
	loose float64
	// evenOdd is how far a fill leaves out what it covers an even number of times, from 0 to 1.
	evenOdd float64
	// width, tip and squash are a stroke's. squash is the transform that makes its pen an ellipse.
	width  float64
	tip    tip
	squash outline.Matrix
}

// tip is how a stroke ends and turns.
type tip struct {
	cap        outline.Cap
	join       outline.Join
	miterLimit float64
}

var roundTip = tip{cap: outline.RoundCap, join: outline.RoundJoin}

// plainFill is the coat of bare path data.
func plainFill() coat { return coat{current: 1, opacity: 1} }

// outlined returns the coat with which Stroke draws round a fill.
func (c coat) outlined() coat {
	c.style, c.evenOdd, c.width, c.tip, c.squash = stroked, 0, 1, roundTip, outline.Identity()
	return c
}

func lerp(a, b, part float64) float64 { return a + (b-a)*part }

// blended returns the coat that is a part of the way to another, with c's style and tip.
func (c coat) blended(d *coat, part float64) coat {
	if mine, theirs := (1-part)*(1-c.current), part*(1-d.current); theirs > 0 && c.color != d.color {
		c.color = gioanim.LerpColor(c.color, d.color, theirs/(mine+theirs))
	}
	c.current, c.opacity = lerp(c.current, d.current, part), lerp(c.opacity, d.opacity, part)
	c.evenOdd, c.width = lerp(c.evenOdd, d.evenOdd, part), lerp(c.width, d.width, part)
	m, n := c.squash, d.squash
	c.squash = outline.Matrix{A: lerp(m.A, n.A, part), B: lerp(m.B, n.B, part), C: lerp(m.C, n.C, part), D: lerp(m.D, n.D, part)}
	// One end's groups have dissolved by half-way, and then the other's form.
	if part < 0.5 {
		c.loose = lerp(c.loose, 1, 2*part)
	} else {
		c.group, c.loose = d.group, lerp(1, d.loose, 2*part-1)
	}
	return c
}

// ink returns the colour to paint with, inside the layer's group.
func (c *coat) ink(current color.NRGBA) color.NRGBA {
	ink := current
	if c.current < 1 {
		ink = gioanim.LerpColor(c.color, current, c.current)
	}
	return faded(ink, c.opacity/math.Pow(c.group.Alpha(), 1-c.loose))
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(math.Round(float64(c.A) * min(opacity, 1)))
	return c
}

// tidy is [contour.tidied], but a contour is closed only where that can't be told from two caps.
func (c *coat) tidy(raw contour) contour {
	tidied := raw.tidied()
	if c.style == stroked && c.tip != roundTip {
		tidied.closed = tidied.closed && raw.closed
	}
	return tidied
}

func (l layer) equal(m layer) bool {
	sameGroup := l.group.Alpha() == m.group.Alpha()
	l.group = m.group
	return sameGroup && l.coat == m.coat && slices.EqualFunc(l.contours, m.contours, contour.equal)
}

// bounds holds the layer's contours, but not the width of a stroke.
func (l *layer) bounds() bounds {
	b := bounds{l.contours[0].start(), l.contours[0].start()}
	for _, c := range l.contours {
		for _, p := range c.polygon() {
			b = b.including(p)
		}
	}
	return b
}

// merged joins layers wherever that paints the same, so that a morph may pair their contours freely.
// It drops the groups that are left with one layer.
func merged(layers []layer) []layer {
	var (
		result []layer
		// taken is the bounds of each layer that has gone into each result.
		taken [][]bounds
	)
	for _, l := range layers {
		b, i := l.bounds(), len(result)-1
		// Paints of one colour may change places.
		for i >= 0 && result[i].style != l.style && result[i].color == l.color && result[i].current == l.current && result[i].group == l.group {
			i--
		}
		if i >= 0 && result[i].coat == l.coat &&
			(l.style == stroked && l.opacity == l.group.Alpha() || l.style == filled && !slices.ContainsFunc(taken[i], b.touches)) {
			result[i].contours, taken[i] = append(result[i].contours, l.contours...), append(taken[i], b)
			continue
		}
		result, taken = append(result, layer{l.coat, slices.Clone(l.contours)}), append(taken, []bounds{b})
	}
	members := map[*svg.Group]int{}
	for _, l := range result {
		for g := l.group; g != nil; g = g.Parent {
			members[g]++
		}
	}
	for i := range result {
		for l := &result[i]; members[l.group] == 1; {
			l.group = l.group.Parent
		}
	}
	return numbered(result)
}

// sweepBudget bounds the work of a figure's even-odd fills. A detailed icon needs a small part of it.
const sweepBudget = 3_000_000

// fillEvenOdd gives a fill the even-odd rule, and takes the work from a budget.
// Mostly it is enough to turn the holes round. Contours that cross need a sweep in each frame.
func (l *layer) fillEvenOdd(budget *int) {
	l.contours, l.evenOdd = slices.Clone(l.contours), 1
	regions := newRegions(l.contours)
	nest(regions)
	var flat, excess outline.Path
	for i, r := range regions {
		if r.odd == (r.area*r.outermost.area > 0) {
			l.contours[i] = l.contours[i].reversed()
		}
		for j, p := range l.contours[i].polygon() {
			if j == 0 {
				flat.MoveTo(p)
			} else {
				flat.LineTo(p)
			}
		}
	}
	sweeper := outline.Sweeper{Budget: max(*budget, 1)}
	finished := sweeper.Combine(&excess, outline.Difference, &flat, outline.NonZero, &flat, outline.EvenOdd)
	*budget -= sweeper.Work()
	area := 0.0
	for i := range excess.Len() {
		points, _ := excess.Contour(i)
		area += areaOf(points)
	}
	const unseen = 1e-6
	if finished && area < unseen {
		l.evenOdd = 0
	}
}
