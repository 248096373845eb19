package shape

// flow is a morph's movement as a smooth field over the plane, known from samples.
type flow []sample

type sample struct {
	at, move point
}

// newFlow samples how the tracks move away from their starts.
func newFlow(tracks []track) flow {
	const most = 64
	total := 0.0
	for _, t := range tracks {
		for i := range t.from.curves {
			total += t.stride(i)
		}
	}
	f := make(flow, 0, most+1)
	gap := total / most
	due := gap / 2
	for _, t := range tracks {
		for i := range t.from.curves {
			stride := t.stride(i)
			for ; due < stride; due += gap {
				from, to := t.from.curves[i].at(due/stride), t.to.curves[i].at(due/stride)
				f = append(f, sample{from, to.Minus(from)})
			}
			due -= stride
		}
	}
	return f
}

// stride is a curve's share of the samples. One that isn't there at the start has none.
func (t *track) stride(i int) float64 {
	a, b := &t.from.curves[i], &t.to.curves[i]
	return t.from.weight * (a.p[3].Minus(a.p[0]).Length() + b.p[3].Minus(b.p[0]).Length() + tiny)
}

func (f flow) reversed() flow {
	back := make(flow, len(f))
	for i, s := range f {
		back[i] = sample{s.at.Plus(s.move), s.move.Times(-1)}
	}
	return back
}

// at averages the samples' moves, the near ones counting most.
func (f flow) at(p point) point {
	const blur = 0.2
	var sum point
	total := 0.0
	for _, s := range f {
		near := 1 / (s.at.Minus(p).Squared() + blur*blur)
		weight := near * near * near
		sum = sum.Plus(s.move.Times(weight))
		total += weight
	}
	if total == 0 {
		return point{}
	}
	return sum.Times(1 / total)
}

// steepness returns the most by which the field changes over a unit of distance, near the samples.
func (f flow) steepness() float64 {
	const step = 0.02
	most := 0.0
	for _, s := range f {
		here := f.at(s.at)
		dx, dy := f.at(s.at.Plus(pt(step, 0))).Minus(here), f.at(s.at.Plus(pt(0, step))).Minus(here)
		most = max(most, pt(dx.Length(), dy.Length()).Length()/step)
	}
	return most
}
