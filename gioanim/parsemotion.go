package gioanim

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/tween/ease"
)

// ParseMotion reads a motion from text:
//
//	300ms                                     a tween on CSS's ease
//	.25s cubic-bezier(.4, 0, .2, 1) 50ms      with a curve and a delay
//	opacity 200ms ease-out;                   the property is ignored
//	spring(350ms, 0.25)                       duration and bounce, as in [Spring]
//	spring(stiffness: 400, damping: 30, mass: 1)
//	spring(stiffness: 700, ratio: 0.9) 50ms   a damping ratio, and a delay
//
// A tween is CSS's transition shorthand, in any order and case: the first time
// is the duration, and the second the delay. Its curve is one that [ease.Parse]
// reads. Times need a unit, ms or s. As in CSS, "0s" and "none" jump: they give
// a [Tween] of no duration, the only result that Validate refuses.
//
// An error names the place and the cause. Text over 64 KiB is refused.
func ParseMotion(text string) (Motion, error) {
	m, err := scan.Read(text, readMotion)
	if err != nil {
		return Motion{}, fmt.Errorf("gioanim: %w", err)
	}
	return m, nil
}

// shorthand gathers the parts of a motion, which come in any order.
type shorthand struct {
	*scan.Scanner
	times       []time.Duration
	curve       ease.Func
	spring      *Motion
	hasProperty bool
	// none is CSS's name for no property, and so for no motion.
	none bool
}

func readMotion(s *scan.Scanner) Motion {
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
		return Tween(0, nil)
	case parts.spring != nil:
		return parts.spring.After(times[0])
	case len(parts.times) == 0:
		s.Fail(start, `the duration is missing: add one, such as "300ms"`)
	case parts.curve == nil:
		parts.curve = ease.Ease
	}
	return Tween(times[0], parts.curve).After(times[1])
}

func (s *shorthand) readPart() {
	start, word := s.Start(), strings.ToLower(s.PeekWord())
	switch {
	case word == "" && bareBezier.MatchString(s.Text[start:]):
		s.Pos += len(bareBezier.FindString(s.Text[start:]))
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
		s.checkOnlyShape(start)
		s.spring = &spring
	default:
		s.setCurve(start, s.readCurve())
	}
}

var bareBezier = regexp.MustCompile(`^(-?[\d.]+\s*,\s*){3}-?[\d.]+`)

func (s *shorthand) setCurve(start int, curve ease.Func) {
	s.checkOnlyShape(start)
	s.curve = curve
}

func (s *shorthand) checkOnlyShape(start int) {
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

// explainCurve adds what else than a curve an unknown name may have been meant as.
func explainCurve(name, cause string) string {
	switch {
	case strings.Contains(cause, ";"):
		return cause
	case strings.HasPrefix(cause, "unknown function"):
		return cause + scan.Hint(name, "spring")
	}
	return strings.Replace(cause, "unknown curve", "unknown curve or property", 1)
}

// isBehavior knows the values of transition-behavior, which mean nothing here.
func isBehavior(word string) bool { return word == "normal" || word == "allow-discrete" }

// properties holds the CSS properties that are commonly animated. Each stands
// also for the longer names that begin with it and a hyphen. If any unknown word
// were taken for a property, as in CSS, a misspelt curve would pass unnoticed.
var properties = strings.Fields(`all accent-color aspect-ratio backdrop-filter background block-size border bottom
	box-shadow caret-color clip color column-gap content-visibility display fill filter flex font gap grid height
	inline-size inset left letter-spacing line-height margin mask max min object-position offset opacity outline overlay
	padding perspective right rotate row-gap scale stroke text top transform translate visibility width word-spacing z-index`)

var customOrPrefixed = regexp.MustCompile(`^-(webkit|moz|ms|o)?-`)

func isProperty(word string) bool {
	return customOrPrefixed.MatchString(word) || slices.ContainsFunc(properties, func(name string) bool {
		return word == name || strings.HasPrefix(word, name+"-")
	})
}
