package motiontext

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// shorthand gathers the parts of a motion, which come in any order.
type shorthand struct {
	*scan.Scanner
	times       []time.Duration
	curve       ease.Func
	spring      *spring.Spec
	hasProperty bool
	// none is CSS's name for no property, and so for no motion.
	none bool
}

func readShorthand(s *scan.Scanner) transition {
	start := s.Start()
	parts := shorthand{Scanner: s}
	if parts.atEnd() {
		s.Expected("a motion")
	}
	for !parts.atEnd() {
		parts.readPart()
	}
	times := append(parts.times, 0, 0)
	switch {
	case parts.none:
		return transition{curve: ease.Linear}
	case parts.spring != nil:
		return transition{spring: *parts.spring, delay: times[0]}
	case len(parts.times) == 0:
		s.Fail(start, `the duration is missing: add one, such as "300ms"`)
	case parts.curve == nil:
		parts.curve = ease.Ease
	}
	return transition{duration: times[0], delay: times[1], curve: parts.curve}
}

func (s *shorthand) atEnd() bool {
	return s.Next() == scan.End || strings.ContainsRune(";,!", s.Next())
}

func (s *shorthand) readPart() {
	start, word := s.Start(), strings.ToLower(s.PeekWord())
	switch {
	case word == "" && bareBezier(s.Text[start:]) > 0:
		s.Pos += bareBezier(s.Text[start:])
		s.setCurve(start, s.parseCurve(start, ""))
	case word == "" && s.AtNumber():
		s.readTime()
	case word == "" && s.Peek() != '(' && s.Peek() != '[':
		s.Expected("a time, a curve or a spring")
	case word == "none" && (len(s.times) == 0 || s.times[0] == 0):
		s.Word()
		s.none = true
	case word == "none":
		s.Fail(start, `after a duration, "none" is no motion in CSS but a curve in GSAP; write "0s" or "linear"`)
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
		spec := readSpring(s.Scanner)
		s.checkNoCurveOrSpring(start)
		s.spring = &spec
	default:
		s.setCurve(start, s.readCurve())
	}
}

// bareBezier returns the length of the four numbers without brackets that a text starts with, or 0.
func bareBezier(text string) int {
	rest := text
	for i := range 4 {
		if i > 0 {
			next, found := strings.CutPrefix(strings.TrimLeft(rest, scan.Spaces), ",")
			if !found {
				return 0
			}
			rest = strings.TrimLeft(next, scan.Spaces)
		}
		number := strings.TrimPrefix(rest, "-")
		rest = strings.TrimLeft(number, scan.Digits+".")
		if rest == number {
			return 0
		}
	}
	return len(text) - len(rest)
}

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
