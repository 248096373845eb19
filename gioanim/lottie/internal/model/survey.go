package model

import (
	"fmt"
	"math"
	"slices"
)

// progress is how far the measuring of a layer or a composition has come. Meeting one that is under way means a cycle.
type progress uint8

const (
	pending progress = iota
	underWay
	measured
)

// measure is what is known of a layer or a composition at all times.
type measure struct {
	progress progress
	cost     cost
	// height is how deep precompositions and mattes are nested in it.
	height  int
	changes []Span
}

type compositionSurvey struct {
	measure
	// life is when it may show something.
	life Span
}

type layerSurvey struct {
	measure
	// shown is when the layer can be seen.
	shown []Span
	// placement is about its transform and those of its parents. Its height counts the parents.
	placement measure
	// These are set once its notes have been reported.
	placingReported, contentReported, softReported bool
}

// survey checks the limits, finds when the picture changes, and reports on the layers that can be seen.
func (r *reader) survey() {
	if r.err != nil {
		return
	}
	whole := Span{r.file.In, r.file.Out}
	r.file.Changes = within(r.measureComposition(r.file.Root, 0).changes, []Span{whole})
	if r.err == nil {
		r.visitComposition(r.file.Root, Span{whole.Start, max(whole.Start, whole.End-instant)}, nil)
	}
}

// gather adds spans to a list, and keeps that from growing without bound.
func gather(all []Span, more ...Span) []Span {
	if all = append(all, more...); len(all) > 8*maxSpans {
		return merged(all)
	}
	return all
}

// maxCopied is how many spans a survey passes on from one list to another. Then it passes on one for each list.
const maxCopied = 500_000

// copied returns merged spans that are to go into another list.
func (r *reader) copied(spans []Span) []Span {
	if r.spans += len(spans); r.spans > maxCopied && len(spans) > 1 {
		return []Span{{spans[0].Start, spans[len(spans)-1].End}}
	}
	return spans
}

func (r *reader) changes(n *notes, during Span) (all []Span) {
	for _, p := range n.moving {
		if r.spans > maxCopied {
			return []Span{during}
		}
		all = gather(all, r.copied(merged(p.changes(during)))...)
	}
	return all
}

func (r *reader) measureComposition(c *Composition, depth int) *measure {
	m := &c.survey.measure
	if m.progress == underWay {
		r.fail(fmt.Errorf("the precomposition %.80q contains itself", c.id))
	}
	if m.progress != pending {
		return m
	}
	m.progress, c.survey.life = underWay, Span{math.Inf(1), math.Inf(-1)}
	for _, l := range c.Layers {
		c.survey.life = Span{min(c.survey.life.Start, l.In), max(c.survey.life.End, l.Out)}
	}
	if c == r.file.Root {
		c.survey.life = Span{r.file.In, r.file.Out}
	}
	for _, l := range c.Layers {
		m.cost.items++
		if !l.Hidden && r.err == nil {
			layer := r.measureLayer(l, c, depth)
			m.cost, m.height, m.changes = m.cost.plus(layer.cost), max(m.height, layer.height), gather(m.changes, layer.changes...)
			r.fail(m.cost.check())
		}
	}
	m.progress, m.changes = measured, merged(m.changes)
	return m
}

func (r *reader) measureLayer(l *Layer, c *Composition, depth int) *measure {
	m := &l.survey.measure
	if m.progress == underWay {
		r.fail(fmt.Errorf("layer %.80q is its own matte", l.name))
	}
	if depth+m.height > maxDepth {
		r.fail(tooDeep("precompositions and mattes"))
	}
	if m.progress != pending || r.err != nil {
		return m
	}
	m.progress = underWay
	life, placement := Span{l.In, l.Out}, r.measurePlacement(l, c, 0)
	m.cost = l.content.cost.plus(opacityCost(l.Opacity)).plus(cost{vertices: float64(placement.height)})
	changes := gather(r.changes(&l.content, Span{max(l.In, c.survey.life.Start), min(l.Out, c.survey.life.End)}), r.copied(placement.changes)...)
	if p := l.Precomposition; p != nil {
		inner := r.measureComposition(p.Composition, depth+1)
		m.cost, m.height = m.cost.plus(inner.cost), inner.height+1
		if p.remap == nil {
			for _, change := range r.copied(inner.changes) {
				changes = append(changes, p.outside(change))
			}
		}
	}
	var masks cost
	for _, mask := range l.Masks {
		masks = masks.plus(cost{items: 1, vertices: float64(mask.Path.longest() / 6)}).plus(opacityCost(mask.Opacity))
	}
	m.cost = m.cost.plus(masks).times(masks.levels())
	if l.Matte != nil {
		matte := r.measureLayer(l.Matte, c, depth+1)
		m.cost, m.height = m.cost.plus(matte.cost).plus(cost{items: 1}).times(matte.cost.levels()), max(m.height, matte.height+1)
		changes = append(changes, r.copied(matte.changes)...)
	}
	if depth+m.height > maxDepth {
		r.fail(tooDeep("precompositions and mattes"))
	}
	if l.In < l.Out && (l.content.cost.vertices > 0 || l.Image != nil || l.Precomposition != nil || len(l.content.unsupported) > 0) {
		l.survey.shown = within(l.Opacity.shown(), []Span{life})
	}
	changes = append(changes, Span{l.In, l.In}, Span{l.Out, l.Out})
	m.progress, m.changes = measured, within(merged(changes), l.survey.shown)
	return m
}

func (r *reader) measurePlacement(l *Layer, c *Composition, children int) *measure {
	m := &l.survey.placement
	if m.progress == underWay {
		r.fail(fmt.Errorf("layer %.80q is its own parent", l.name))
	}
	if m.progress == pending && children <= maxParents {
		m.progress, m.changes = underWay, r.changes(&l.placing, c.survey.life)
		if l.Parent != nil {
			parent := r.measurePlacement(l.Parent, c, children+1)
			m.height, m.changes = parent.height+1, append(m.changes, r.copied(parent.changes)...)
		}
		m.progress, m.changes = measured, merged(m.changes)
	}
	if children+m.height > maxParents {
		r.fail(fmt.Errorf("a layer has more than the limit of %d parents", maxParents))
	}
	return m
}

func ordered(a, b float64) Span { return Span{min(a, b), max(a, b)} }

// outside turns a span inside a precomposition that has no remap into one outside.
func (p *Precomposition) outside(s Span) Span {
	return ordered(s.Start*p.stretch+p.start, s.End*p.stretch+p.start)
}

// visitComposition reports on the layers that can be seen during a span. matted is the layer whose matte they are in, or nil.
func (r *reader) visitComposition(c *Composition, during Span, matted *Layer) {
	for _, l := range c.Layers {
		if !l.Hidden {
			r.visitLayer(l, during, matted)
		}
	}
}

func (r *reader) visitLayer(l *Layer, during Span, matted *Layer) {
	s := &l.survey
	if during.Start >= l.Out || !slices.ContainsFunc(s.shown, func(s Span) bool { return s.Start <= during.End && during.Start <= s.End }) {
		return
	}
	during = Span{max(during.Start, l.In), min(during.End, l.Out)}
	if !s.contentReported {
		s.contentReported = true
		r.reportContent(l)
	}
	if matted == nil {
		r.listColors(l)
	}
	for p := l; p != nil && !p.survey.placingReported; p = p.Parent {
		p.survey.placingReported = true
		r.report(p, p.placing.unsupported...)
	}
	if soft := l.content.soft || l.Image != nil && l.Image.problem == "" && !l.Image.opaque; soft && matted != nil && !matted.survey.softReported {
		matted.survey.softReported = true
		r.report(matted, "a soft matte")
	}
	if l.Matte != nil {
		r.visitLayer(l.Matte, during, l)
	}
	if p := l.Precomposition; p != nil {
		inside := Span{math.Inf(-1), math.Inf(1)}
		if p.remap == nil {
			inside = ordered(p.Time(during.Start), p.Time(during.End))
		}
		r.visitComposition(p.Composition, inside, matted)
	}
}

func (r *reader) reportContent(l *Layer) {
	r.report(l, l.content.unsupported...)
	if l.Image != nil {
		if r.load(l.Image); l.Image.problem != "" {
			r.report(l, l.Image.problem)
		}
	}
}

func (r *reader) listColors(l *Layer) {
	for _, c := range l.content.colors {
		if !r.listed[c] {
			r.listed[c], r.file.Colors = true, append(r.file.Colors, c)
		}
	}
	l.content.colors = nil
}

func (r *reader) report(l *Layer, features ...string) {
	for _, feature := range features {
		if cause := (Cause{feature, l.name}); !r.reported[cause] {
			r.reported[cause], r.file.Causes = true, append(r.file.Causes, cause)
		}
	}
}
