package tokens

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/tween/ease"
)

func (s *search) duration(n node) (time.Duration, error) {
	n, err := s.value(n, durationType)
	if err != nil {
		return 0, err
	}
	var text string
	switch value := n.(type) {
	case string, json.Number:
		text = fmt.Sprint(value)
	case object:
		text, err = s.durationText(value)
	default:
		err = fmt.Errorf("the value is %s, not a duration", describe(n))
	}
	if err != nil {
		return 0, err
	}
	number, err := scan.Read(text, (*scan.Scanner).PlainNumber)
	switch {
	case err != nil:
		return readText(text, (*scan.Scanner).Time)
	case number.Value != 0:
		return 0, fmt.Errorf("the time %s has no unit; add ms or s, or read it with Set.Number", scan.Quote(text))
	}
	return 0, nil
}

func (s *search) number(n node) (float64, error) {
	n, err := s.value(n, numberType)
	if err != nil {
		return 0, err
	}
	text, err := scalarText(n)
	if err != nil {
		return 0, fmt.Errorf("the value is %s, not a number", describe(n))
	}
	number, err := readText(text, (*scan.Scanner).PlainNumber)
	return number.Value, err
}

// readText reads a time or a number. Tokens Studio allows sums in those.
func readText[T any](text string, read func(*scan.Scanner) T) (T, error) {
	result, err := scan.Read(text, read)
	if err != nil && (strings.Contains(text, "*") || strings.Contains(text, " + ") || strings.Contains(text, " - ") || strings.Contains(text, " / ")) {
		return result, fmt.Errorf("%s is arithmetic, which is not worked out; write its result", scan.Quote(text))
	}
	return result, withoutPlace(err)
}

func (s *search) curve(n node) (ease.Func, error) {
	n, err := s.value(n, curveType)
	if err != nil {
		return nil, err
	}
	switch value := n.(type) {
	case string:
		return ease.Parse(value)
	case array, object:
		text, err := s.bezierText(value)
		if err != nil {
			return nil, err
		}
		curve, err := ease.Parse(text)
		return curve, withoutPlace(err)
	}
	return nil, fmt.Errorf("the value is %s, not a curve", describe(n))
}

func (s *search) motion(n node) (gioanim.Motion, error) {
	n, err := s.value(n, transitionType)
	if err != nil {
		return gioanim.Motion{}, err
	}
	switch value := n.(type) {
	case string:
		return gioanim.ParseMotion(value)
	case object:
		return s.transition(value)
	}
	return gioanim.Motion{}, fmt.Errorf("the value is %s, not a transition", describe(n))
}

// curveKeys holds what a transition's curve may be called. Figma's plugin writes
// a Bézier as easingFunction, and beside it a rough name as easing.
var curveKeys = []string{"timingFunction", "timing-function", "easingFunction", "easing", "ease", "timing", "curve"}

func (s *search) transition(parts object) (gioanim.Motion, error) {
	motion, err := s.undelayed(parts)
	if err != nil || parts["delay"] == nil {
		return motion, err
	}
	delay, err := field(parts, "delay", s.span)
	if err != nil {
		return gioanim.Motion{}, err
	}
	return motion.After(delay), nil
}

func (s *search) undelayed(parts object) (gioanim.Motion, error) {
	curveKey := curveKeys[max(0, slices.IndexFunc(curveKeys, func(key string) bool { return parts[key] != nil }))]
	if constants, _ := parts[curveKey].(object); has(constants, "stiffness") {
		return s.spring(constants)
	}
	if has(parts, "stiffness") && parts[curveKey] == nil {
		return s.spring(parts)
	}
	duration, err := field(parts, "duration", s.span)
	if err != nil {
		return gioanim.Motion{}, err
	}
	curve, err := field(parts, curveKey, s.curve)
	if err != nil {
		return gioanim.Motion{}, err
	}
	return gioanim.Tween(duration, curve), nil
}

// spring needs a mass. Systems that have none, such as Material, may mean a ratio by "damping".
func (s *search) spring(parts object) (gioanim.Motion, error) {
	if !has(parts, "mass") {
		return gioanim.Motion{}, errors.New(`a spring without a "mass" may mean a ratio by its damping; add one, or read its parts with Set.Number`)
	}
	constants, err := s.scalars(parts, "mass", "stiffness", "damping")
	if err != nil {
		return gioanim.Motion{}, err
	}
	motion, err := gioanim.ParseMotion("spring(mass: " + constants[0] + ", stiffness: " + constants[1] + ", damping: " + constants[2] + ")")
	return motion, withoutPlace(err)
}

// span reads a duration that is not negative.
func (s *search) span(n node) (time.Duration, error) {
	duration, err := s.duration(n)
	if duration < 0 {
		return 0, fmt.Errorf("it is %v; it must not be negative", duration)
	}
	return duration, err
}

// field reads a member that an object must have, and names it in an error.
func field[T any](parts object, key string, read func(node) (T, error)) (result T, err error) {
	if parts[key] == nil {
		return result, fmt.Errorf("%q is missing", key)
	}
	result, err = read(parts[key])
	if err != nil {
		return result, fmt.Errorf("%s: %w", key, err)
	}
	return result, nil
}

// withoutPlace drops the column from an error in a text that is not in the file as such.
func withoutPlace(err error) error {
	var fault *scan.Error
	if errors.As(err, &fault) {
		return errors.New(fault.Cause)
	}
	return err
}
