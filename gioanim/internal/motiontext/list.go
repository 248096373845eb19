package motiontext

import (
	"fmt"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/spring"
	"github.com/brio-anim/brio/tween/ease"
)

// Parse reads a motion. An error gives the place and the cause.
func Parse(text string) (engine.Motion, error) { return scan.Read(text, readList) }

// readList reads one transition, or several that agree. Their declaration may be pasted whole.
func readList(s *scan.Scanner) engine.Motion {
	start := s.Start()
	switch property := s.Property(); {
	case strings.HasPrefix(property, "transition-"):
		s.Fail(start, scan.Quote(property)+` is only a part of a motion; write them all in one, as in "200ms ease-out"`)
	case property != "" && property != "transition" && !scan.IsCustom(property):
		s.Fail(start, "the property "+scan.Quote(property)+" holds no transition")
	}
	first := readShorthand(s)
	for s.Punctuation(",") {
		start, next := s.Start(), readShorthand(s)
		if s.Err != nil {
			break
		}
		if difference := next.differenceFrom(first); difference != "" {
			s.Fail(start, "this transition differs from the first in "+difference+"; give one at a time")
		}
	}
	s.SkipImportant()
	return first.motion()
}

// transition is a motion in a form that can be compared. One without a curve is a spring.
type transition struct {
	duration, delay time.Duration
	curve           ease.Func
	spring          spring.Spec
}

func (t transition) motion() engine.Motion {
	if t.curve == nil {
		return engine.Spring(t.spring).After(t.delay)
	}
	return engine.Tween(t.duration, t.curve).After(t.delay)
}

// differenceFrom names a part in which two transitions differ, or returns "".
func (t transition) differenceFrom(first transition) string {
	switch {
	case (t.curve == nil) != (first.curve == nil) || t.spring != first.spring:
		return "its spring"
	case t.duration != first.duration:
		return fmt.Sprintf("its duration, %v and not %v", t.duration, first.duration)
	case t.delay != first.delay:
		return fmt.Sprintf("its delay, %v and not %v", t.delay, first.delay)
	case t.duration > 0 && !scan.SameCurve(t.curve, first.curve):
		return "its curve"
	}
	return ""
}
