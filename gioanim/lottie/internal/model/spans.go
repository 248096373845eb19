package model

import (
	"cmp"
	"math"
	"slices"
)

// Span is a stretch of time, ends included. One with no length is a jump.
type Span struct{ Start, End float64 }

// maxSpans bounds a list of spans. A longer one is made coarser, which costs spare frames and loses none.
const maxSpans = 512

// merged sorts spans, and joins those that touch.
func merged(spans []Span) []Span {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	var all []Span
	for _, s := range spans {
		if last := len(all) - 1; last >= 0 && s.Start <= all[last].End {
			all[last].End = max(all[last].End, s.End)
		} else {
			all = append(all, s)
		}
	}
	if len(all) > maxSpans {
		return append(all[:maxSpans-1:maxSpans-1], Span{all[maxSpans-1].Start, all[len(all)-1].End})
	}
	return all
}

// within returns the parts of merged spans that lie in other merged spans.
func within(spans, bounds []Span) (parts []Span) {
	for len(spans) > 0 && len(bounds) > 0 {
		s, b := spans[0], bounds[0]
		if part := (Span{max(s.Start, b.Start), min(s.End, b.End)}); part.Start <= part.End {
			parts = append(parts, part)
		}
		if s.End < b.End {
			spans = spans[1:]
		} else {
			bounds = bounds[1:]
		}
	}
	return parts
}

// changes returns when the property changes, at least during some span.
func (p *Property) changes(during Span) []Span {
	var spans []Span
	for i, next := range p.keys[1:] {
		if k := p.keys[i]; !k.hold {
			spans = append(spans, Span{k.at, next.at})
		} else if !slices.Equal(k.value, next.value) {
			spans = append(spans, Span{next.at, next.at})
		}
	}
	spans = merged(spans)
	keyed := spans
	if p.after != nil {
		spans = append(spans, p.after.changes(keyed, Span{p.after.end, during.End})...)
	}
	if p.before != nil {
		spans = append(spans, p.before.changes(keyed, Span{during.Start, p.before.start})...)
	}
	return spans
}

// changes returns when a loop repeats the changes of its keyframes.
func (l *loop) changes(keyed []Span, during Span) (spans []Span) {
	lap, period := within(keyed, []Span{{l.start, l.end}}), l.end-l.start
	if len(lap) == 0 || during.Start > during.End {
		return nil
	}
	first, last := math.Floor((during.Start-l.start)/period), math.Floor((during.End-l.start)/period)
	if l.kind == "continue" || lap[0] == (Span{l.start, l.end}) || (last-first)*float64(len(lap)) > maxSpans/2 {
		return []Span{during}
	}
	for n := first; n <= last; n++ {
		shift := n * period
		spans = append(spans, Span{l.start + shift, l.start + shift})
		for _, s := range lap {
			if l.kind == "pingpong" && math.Mod(n, 2) != 0 {
				s = Span{l.start + l.end - s.End, l.start + l.end - s.Start}
			}
			spans = append(spans, Span{s.Start + shift, s.End + shift})
		}
	}
	return spans
}

// shown returns when an opacity may be above zero.
func (p *Property) shown() []Span {
	start, end := math.Inf(-1), math.Inf(1)
	if p.scripted || p.before != nil || p.after != nil {
		return []Span{{start, end}}
	}
	var spans []Span
	for i, k := range p.keys {
		end = math.Inf(1)
		if i+1 < len(p.keys) {
			end = p.keys[i+1].at
		}
		if i == 0 && k.value[0] > 0 {
			spans = append(spans, Span{start, k.at})
		}
		if k.value[0] > 0 || !k.hold {
			spans = append(spans, Span{k.at, end})
		}
	}
	return merged(spans)
}
