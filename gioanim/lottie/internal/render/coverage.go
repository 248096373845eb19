package render

import (
	"math"
	"slices"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/outline"
)

// coverage is an alpha for every point, as levels that don't overlap. It is zero outside them.
type coverage struct {
	levels [model.MaxLevels]level
	count  int
	lent   bool
}

// level is a region of clockwise polygons, in pixels.
type level struct {
	region outline.Path
	alpha  float64
}

func (c *coverage) all() []level { return c.levels[:c.count] }

func (c *coverage) opaque() bool { return c.count == 0 || c.count == 1 && c.levels[0].alpha == 1 }

// add puts a region in the level of its alpha or, if there is no room for that, in the nearest.
func (c *coverage) add(region *outline.Path, alpha float64) {
	if region.Len() == 0 || model.Byte(alpha) == 0 {
		return
	}
	var nearest *level
	for i := range c.count {
		if l := &c.levels[i]; nearest == nil || math.Abs(l.alpha-alpha) < math.Abs(nearest.alpha-alpha) {
			nearest = l
		}
	}
	if nearest == nil || c.count < len(c.levels) && model.Byte(nearest.alpha) != model.Byte(alpha) {
		nearest = &c.levels[c.count]
		nearest.region.Reset()
		nearest.alpha = alpha
		c.count++
	}
	nearest.region.Append(region)
}

// coverages lends coverages. It lends the first free one, so that each has the same job in every frame and stops growing.
type coverages []*coverage

func (all *coverages) get() *coverage {
	i := slices.IndexFunc(*all, func(c *coverage) bool { return !c.lent })
	if i < 0 {
		i, *all = len(*all), append(*all, new(coverage))
	}
	c := (*all)[i]
	c.lent, c.count = true, 0
	return c
}

func (c *coverage) release() { c.lent = false }

// combine returns the combination of two regions, until its next call. b follows the non-zero rule.
func (r *Renderer) combine(op outline.Op, a *outline.Path, rule outline.Rule, b *outline.Path) *outline.Path {
	if r.swept.Reset(); r.sweep > 0 && r.points >= 0 {
		r.sweeper.Budget = r.sweep
		done := r.sweeper.Combine(&r.swept, op, a, rule, b, outline.NonZero)
		if r.sweep -= r.sweeper.Work(); done {
			r.points -= r.swept.Size() / 4
			return &r.swept
		}
		r.sweep = 0
	}
	r.swept.Reset()
	return &r.swept
}

// blend returns the coverage that a mode makes of two, which it uses up.
func (r *Renderer) blend(below *coverage, mode model.MaskMode, above *coverage) *coverage {
	if mode == model.Add && below.opaque() && above.opaque() {
		for i := range above.all() {
			below.add(&above.levels[i].region, 1)
		}
		above.release()
		return below
	}
	both := r.coverages.get()
	for i := range below.all() {
		a := &below.levels[i]
		for j := range above.all() {
			b := &above.levels[j]
			if alpha := blended(a.alpha, mode, b.alpha); alpha > 0 {
				both.add(r.combine(outline.Intersection, &a.region, outline.NonZero, &b.region), alpha)
			}
		}
	}
	if mode != model.Intersect {
		r.addOutside(both, below, above)
	}
	if mode == model.Add {
		r.addOutside(both, above, below)
	}
	below.release()
	above.release()
	return both
}

func blended(a float64, mode model.MaskMode, b float64) float64 {
	switch mode {
	case model.Add:
		return 1 - (1-a)*(1-b)
	case model.Subtract:
		return a * (1 - b)
	}
	return a * b
}

// addOutside adds to dst what src covers outside another coverage.
func (r *Renderer) addOutside(dst, src, other *coverage) {
	r.line.Reset()
	for i := range other.all() {
		r.line.Append(&other.levels[i].region)
	}
	for i := range src.all() {
		l := &src.levels[i]
		dst.add(r.combine(outline.Difference, &l.region, outline.NonZero, &r.line), l.alpha)
	}
}

// everywhere returns full coverage of the view.
func (r *Renderer) everywhere() *coverage {
	c := r.coverages.get()
	r.line.Reset()
	appendBox(&r.line, r.view.inset(-1))
	c.add(&r.line, 1)
	return c
}

// coverageOf returns what a figure covers.
func (r *Renderer) coverageOf(f figure) *coverage {
	c := r.coverages.get()
	r.flatten(&r.line, f)
	r.ink.Reset()
	appendBox(&r.ink, r.view.inset(-1))
	c.add(r.combine(outline.Intersection, &r.line, outline.NonZero, &r.ink), 1)
	return c
}

func (c *coverage) fade(alpha float64) *coverage {
	for i := range c.all() {
		c.levels[i].alpha *= alpha
	}
	return c
}

// alphaOf returns the alpha of nodes. A texture counts as opaque, since soft mattes are refused.
func (r *Renderer) alphaOf(nodes []int) *coverage {
	all := r.coverages.get()
	for _, i := range nodes {
		var c *coverage
		switch n := &r.nodes[i]; {
		case !n.isGroup():
			c = r.coverageOf(n.figure).fade(n.alpha)
		case n.hasFigure():
			c = r.blend(r.alphaOf(r.childrenOf(n.children)), model.Intersect, r.coverageOf(n.figure)).fade(n.alpha)
		default:
			c = r.alphaOf(r.childrenOf(n.children)).fade(n.alpha)
		}
		if all.count == 0 {
			all.release()
			all = c
		} else {
			all = r.blend(all, model.Add, c)
		}
	}
	return all
}

// through draws nodes through a coverage, which it uses up.
func (r *Renderer) through(content children, c *coverage) {
	for i := range c.all() {
		if i > 0 {
			r.points -= r.stepsIn(content)
		}
		r.addGroup(content, r.polygons(&c.levels[i].region, outline.Identity()), c.levels[i].alpha)
	}
	c.release()
}

// matte gives the pending nodes from first to matte the alpha of those after them.
func (r *Renderer) matte(first, matte int, inverted bool) {
	source := r.childrenOf(r.take(matte))
	switch f, alpha, single := r.onlyFill(source); {
	case inverted && len(source) == 0:
	case inverted:
		r.through(r.take(first), r.blend(r.everywhere(), model.Subtract, r.alphaOf(source)))
	case single:
		r.addGroup(r.take(first), f, alpha)
	default:
		r.through(r.take(first), r.alphaOf(source))
	}
}

// onlyFill returns the figure and alpha of nodes that come down to one fill, which is a clip as it is.
func (p *picture) onlyFill(nodes []int) (f figure, alpha float64, ok bool) {
	for alpha = 1; len(nodes) == 1; {
		n := &p.nodes[nodes[0]]
		if alpha *= n.alpha; n.hasFigure() {
			return n.figure, alpha, !n.isGroup()
		}
		nodes = p.childrenOf(n.children)
	}
	return f, 0, false
}

// mask applies a layer's masks to the pending nodes from first on.
func (r *Renderer) mask(first int, masks []model.Mask, t float64, toPixels outline.Matrix) {
	if m := &masks[0]; len(masks) == 1 && m.Mode != model.Subtract && !m.Inverted && m.Expansion.Scalar(t) == 0 {
		r.addGroup(r.take(first), r.maskFigure(m, t, toPixels), m.Opacity.Fraction(t))
		return
	}
	var all *coverage
	if masks[0].Mode == model.Add {
		all = r.coverages.get()
	} else {
		all = r.everywhere()
	}
	for i := range masks {
		m := &masks[i]
		c := r.coverageOf(r.maskFigure(m, t, toPixels))
		if by := m.Expansion.Scalar(t); by != 0 {
			r.stroke(r.shapes.all, outline.Style{Width: 2 * math.Abs(by)}, toPixels)
			mode := model.Add
			if by < 0 {
				mode = model.Subtract
			}
			c = r.blend(c, mode, r.coverageOf(r.polygons(&r.ink, toPixels)))
		}
		if m.Inverted {
			c = r.blend(r.everywhere(), model.Subtract, c)
		}
		all = r.blend(all, m.Mode, c.fade(m.Opacity.Fraction(t)))
	}
	r.through(r.take(first), all)
}

// maskFigure also leaves the mask's path as the only shape.
func (r *Renderer) maskFigure(m *model.Mask, t float64, toPixels outline.Matrix) figure {
	r.shapes.reset()
	r.shapes.path(m.Path, t, toPixels)
	return r.curves(r.shapes.all)
}
