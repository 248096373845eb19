package motiontext

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/tween/ease"
)

// Parse reads a motion. An error gives the place and the cause.
func Parse(text string) (engine.Motion, error) { return scan.Read(text, readMotion) }

// shorthand gathers the parts of a motion, which come in any order.
type shorthand struct {
	*scan.Scanner
	times       []time.Duration
	curve       ease.Func
	spring      *engine.Motion
	hasProperty bool
	// none is CSS's name for no property, and so for no motion.
	none bool
}

func readMotion(s *scan.Scanner) engine.Motion {
	start := s.Start()
	// A declaration is often pasted whole.
	if !strings.EqualFold(s.Word(), "transition") || !s.Punctuation(":") {
		s.Pos = start
	}
	if s.Next() == scan.End {
		s.Expected("a motion")
	}
	parts := shorthand{Scanner: s}
	for s.Next() != scan.End && s.Next() != ';' {
		parts.readPart()
	}
	times := append(parts.times, 0, 0)
	switch {
	case parts.none:
		return engine.Tween(0, ease.Linear)
	case parts.spring != nil:
		return parts.spring.After(times[0])
	case len(parts.times) == 0:
		s.Fail(start, `the duration is missing: add one, such as "300ms"`)
	case parts.curve == nil:
		parts.curve = ease.Ease
	}
	return engine.Tween(times[0], parts.curve).After(times[1])
}

func (s *shorthand) readPart() {
	start, word := s.Start(), strings.ToLower(s.PeekWord())
	switch {
	case word == "" && bareBezier().MatchString(s.Text[start:]):
		s.Pos += len(bareBezier().FindString(s.Text[start:]))
		s.setCurve(start, s.parseCurve(start, ""))
	case word == "" && s.AtNumber():
		s.readTime()
	case s.Peek() == ',':
		s.Fail(start, "a comma starts a second motion; give one at a time")
	case word == "" && s.Peek() != '(' && s.Peek() != '[':
		s.Expected("a time, a curve or a spring")
	case word == "none" && (len(s.times) == 0 || s.times[0] == 0): // After a duration, it may be GSAP's curve.
		s.Word()
		s.none = true
	case isBehavior(word):
		s.Word()
	case isProperty(word):
		if s.hasProperty {
			s.Fail(start, "found a second property, "+scan.Quote(word))
		}
		s.Word()
		s.hasProperty = true
	case word == "spring":
		if len(s.times) > 0 {
			s.Fail(start, "a spring has its own duration; a delay goes after it")
		}
		spring := readSpring(s.Scanner)
		s.checkNoCurveOrSpring(start)
		s.spring = &spring
	default:
		s.setCurve(start, s.readCurve())
	}
}

// bareBezier matches four numbers without brackets.
var bareBezier = scan.Pattern(`^(-?[\d.]+\s*,\s*){3}-?[\d.]+`)

func (s *shorthand) setCurve(start int, curve ease.Func) {
	s.checkNoCurveOrSpring(start)
	s.curve = curve
}

func (s *shorthand) checkNoCurveOrSpring(start int) {
	if s.curve != nil || s.spring != nil {
		s.Fail(start, "found a second curve or spring")
	}
}

func (s *shorthand) readTime() {
	start, value := s.Start(), s.Time()
	names := []string{"duration", "delay"}
	if s.spring != nil {
		names = names[1:]
	}
	switch {
	case len(s.times) >= len(names):
		s.Fail(start, "found another time after the delay")
	case value < 0:
		s.Fail(start, fmt.Sprintf("the %s is %v; it must not be negative", names[len(s.times)], value))
	}
	s.times = append(s.times, value)
}

// readCurve finds where a curve ends, and leaves its meaning to package ease.
func (s *shorthand) readCurve() ease.Func {
	start, name := s.Start(), s.Word()
	if s.Next() == '(' || name == "" {
		for s.Next() != scan.End && !s.Take(")]") {
			s.Advance()
		}
	} else {
		s.skipRestOfName()
	}
	return s.parseCurve(start, name)
}

func (s *shorthand) parseCurve(start int, name string) ease.Func {
	curve, err := ease.Parse(s.Text[start:s.Pos])
	var fault *scan.Error
	if errors.As(err, &fault) {
		s.Fail(start+fault.Pos, explainCurve(name, fault.Cause))
	}
	return curve
}

// skipRestOfName passes the other words of a name such as "ease in out cubic".
func (s *shorthand) skipRestOfName() {
	for range 3 {
		word := strings.ToLower(s.PeekWord())
		if word == "" || word == "spring" || isProperty(word) || isBehavior(word) {
			return
		}
		_, err := ease.Parse(word)
		if err == nil {
			return
		}
		start := s.Pos
		s.Word()
		if s.Peek() == '(' {
			s.Pos = start
			return
		}
	}
}

// explainCurve widens the cause for an unknown name, which here may also be a
// misspelt property or spring. A cause that has a hint is left as it is.
func explainCurve(name, cause string) string {
	switch {
	case strings.Contains(cause, ";"):
		return cause
	case strings.HasPrefix(cause, "unknown function"):
		return cause + scan.Hint(name, "spring")
	}
	return strings.Replace(cause, "unknown curve", "unknown curve or property", 1)
}
