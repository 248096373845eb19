package model

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/brio-anim/brio/internal/path"
)

// loop is a loopIn or loopOut expression, which repeats the keyframes from start to end.
type loop struct {
	// kind is "cycle", "pingpong", "offset" or "continue".
	kind       string
	start, end float64
}

// instant is the time over which a property's velocity is measured, in frames.
const instant = 0.01

func (p *Property) loopAt(t float64) *loop {
	switch {
	case p.after != nil && t > p.after.end:
		return p.after
	case p.before != nil && t < p.before.start:
		return p.before
	}
	return nil
}

// fold returns the time among the keyframes that t repeats, and how many laps away that is.
func (l *loop) fold(t float64) (folded, laps float64) {
	period := l.end - l.start
	laps = math.Floor((t-l.start)/period + 1e-9)
	into := t - l.start - laps*period
	if l.kind == "pingpong" && math.Mod(laps, 2) != 0 {
		return Snap(l.end - into), laps
	}
	return Snap(l.start + into), laps
}

func (l *loop) point(p *Property, t float64) path.Point {
	folded, laps := l.fold(t)
	switch l.kind {
	case "offset":
		return p.keyed(folded).Plus(p.keyed(l.end).Minus(p.keyed(l.start)).Times(laps))
	case "continue":
		edge, inward := l.end, -instant
		if t < l.start {
			edge, inward = l.start, instant
		}
		return p.keyed(edge).Toward(p.keyed(edge+inward), (t-edge)/inward)
	}
	return p.keyed(folded)
}

// scripts recognises the expressions that can be played.
type scripts struct {
	// wrapping is comments, space, and what the exporter puts around an expression.
	wrapping, loop *regexp.Regexp
}

func newScripts() *scripts {
	return &scripts{
		wrapping: regexp.MustCompile(`//[^\r\n]*|/\*(?s:.*?)\*/|\bvar\s[\w$,\s]+;|\$bm_rt\s*=|\bthisProperty\.|\b(type|numKeyframes|duration)\s*=|[\s;]`),
		loop:     regexp.MustCompile(`(?i)^loop_?(in|out)(duration)?\((?:['"](cycle|pingpong|offset|continue)['"](?:,([\d.]+))?)?\)$`),
	}
}

// apply gives a property its expression, and reports whether that can be played.
func (s *scripts) apply(p *Property, script string, of kind, rate float64) bool {
	script = s.wrapping.ReplaceAllString(script, "")
	if script == "" || script == "value" {
		return true
	}
	match := s.loop.FindStringSubmatch(strings.ToLower(script))
	if match == nil {
		return false
	}
	last := len(p.keys) - 1
	l := &loop{kind: match[3], start: p.keys[0].at, end: p.keys[last].at}
	if l.start == l.end {
		return true
	}
	if (l.kind == "offset" || l.kind == "continue") && of > vector {
		return false
	}
	// The extent is in keyframes or in seconds. Zero means all of them.
	extent, _ := strconv.ParseFloat(match[4], 64)
	out, timed, count := match[1] == "out", match[2] != "", int(min(extent, float64(last)))
	switch {
	case timed && extent > 0 && out:
		l.start = max(l.start, Snap(l.end-extent*rate))
	case timed && extent > 0:
		l.end = min(l.end, Snap(l.start+extent*rate))
	case count > 0 && out:
		l.start = p.keys[last-count].at
	case count > 0:
		l.end = p.keys[count].at
	}
	switch {
	case l.start == l.end:
	case out:
		p.after = l
	default:
		p.before = l
	}
	return true
}
