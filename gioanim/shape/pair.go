package shape

import (
	"math"
	"slices"
)

// This file decides which layer of one shape becomes which of another.

// movingLayer is a layer on its way from one coat to another, of the same style.
type movingLayer struct {
	from, to coat
	change   change
	tracks   []track
}

// change is how a moving layer's coat follows the progress.
type change int

const (
	blending change = iota
	// holding keeps the first coat.
	holding
	// easing fades slowly near the ends. In linear light, the first few percent of a fade show as a step.
	easing
	// Tips can't be blended. So a stroke with the new tip widens in the first half, and the old one narrows in the second.
	widening
	narrowing
)

func (l *movingLayer) coat(progress float64) coat {
	if l.change == holding {
		return l.from
	}
	c := l.from.blended(&l.to, progress)
	switch l.change {
	case easing:
		c.opacity = lerp(l.from.opacity, l.to.opacity, progress*progress*(3-2*progress))
	case widening:
		c.tip, c.width = l.to.tip, c.width*min(2*progress, 1)
	case narrowing:
		c.width *= min(2-2*progress, 1)
	}
	return c
}

// planLayers returns the moving layers between two lists, in an order that suits both.
func (p *planner) planLayers(from, to []layer) (moving []movingLayer) {
	// These are the latest coats of each end. A layer without a partner is put in their groups, so as not to split them.
	var first, last coat
	for _, pair := range pairLayers(from, to) {
		a, b := pair[0], pair[1]
		switch {
		case a == nil:
			a = &layer{coat: b.coat}
			a.group, a.loose = first.group, first.loose
		case b == nil:
			b = &layer{coat: a.coat}
			b.group, b.loose = last.group, last.loose
		}
		first, last = a.coat, b.coat
		p.round = (a.style == filled || a.tip == roundTip) && (b.style == filled || b.tip == roundTip)
		switch {
		case a.style == filled && b.style == stroked:
			moving = append(moving, p.drain(a, b)...)
		case a.style == stroked && b.style == filled:
			for _, l := range p.drain(b, a) {
				moving = append(moving, movingLayer{l.to, l.from, l.change, backward(l.tracks)})
			}
		case a.tip != b.tip:
			tracks := p.plan(a.contours, b.contours, stroked)
			moving = append(moving, movingLayer{first, last, narrowing, tracks}, movingLayer{first, last, widening, tracks})
		default:
			moving = append(moving, movingLayer{first, last, blending, p.plan(a.contours, b.contours, a.style)})
		}
	}
	return moving
}

// drain turns a fill into a stroke. The fill fades, while a stroke widens along its moving edge.
func (p *planner) drain(fill, stroke *layer) []movingLayer {
	sealed := make([]contour, len(fill.contours))
	for i, c := range fill.contours {
		sealed[i] = c.sealed()
	}
	edges := p.plan(sealed, stroke.contours, stroked)
	// The first tracks are those of the fill's contours. They must wind as those did, or holes would close.
	inside := slices.Clone(edges[:len(sealed)])
	for i, t := range inside {
		if t.from.origin.scale*sealed[i].origin.scale < 0 {
			inside[i] = t.reversed()
		}
	}
	drained, thin := stroke.coat, fill.coat
	drained.style, drained.opacity, drained.evenOdd, drained.width, drained.tip = filled, 0, fill.evenOdd, 0, tip{}
	thin.style, thin.tip, thin.squash = stroked, stroke.tip, stroke.squash
	return []movingLayer{{fill.coat, drained, easing, inside}, {thin, stroke.coat, blending, edges}}
}

func backward(tracks []track) []track {
	back := make([]track, len(tracks))
	for i, t := range tracks {
		back[i] = t.backward()
	}
	return back
}

// pairLayers lines two lists up, keeping the order of both. A layer without a partner is paired with nil.
func pairLayers(from, to []layer) (pairs [][2]*layer) {
	boxes := make([]bounds, len(to))
	for j := range to {
		boxes[j] = to[j].bounds()
	}
	// best[i][j] is the greatest likeness that from[i:] and to[j:] can add up to.
	best := make([][]float32, len(from)+1)
	best[len(from)] = make([]float32, len(to)+1)
	for i := range slices.Backward(from) {
		box := from[i].bounds()
		best[i] = make([]float32, len(to)+1)
		for j := range slices.Backward(to) {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+float32(likeness(&from[i].coat, &to[j].coat, box, boxes[j])))
		}
	}
	for i, j := 0, 0; i < len(from) || j < len(to); {
		switch {
		case i < len(from) && best[i][j] == best[i+1][j]:
			pairs, i = append(pairs, [2]*layer{&from[i], nil}), i+1
		case best[i][j] == best[i][j+1]:
			pairs, j = append(pairs, [2]*layer{nil, &to[j]}), j+1
		default:
			pairs, i, j = append(pairs, [2]*layer{&from[i], &to[j]}), i+1, j+1
		}
	}
	return pairs
}

// likeness is above zero. It is highest for large layers that are alike in place, size and paint.
func likeness(a, b *coat, boxA, boxB bounds) float64 {
	apart := boxA.center().Minus(boxB.center()).Squared() + boxA.size().Minus(boxB.size()).Squared()/2
	score := (0.5 + min(boxA.size().Squared(), boxB.size().Squared())) / (1 + 4*apart) * (1 - 0.9*math.Abs(a.opacity-b.opacity))
	if a.style != b.style {
		score /= 2
	}
	if a.color != b.color || a.current != b.current {
		score *= 0.6
	}
	return score
}
