package tokens

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/scan"
	"github.com/brio-anim/brio/tween/ease"
)

func (s *search) duration(n node) (time.Duration, error) {
	n, err := s.value(n, "duration")
	if err != nil {
		return 0, err
	}
	var text string
	switch value := n.(type) {
	case string:
		text = value
	case json.Number:
		text = value.String() // To be refused for its lack of a unit.
	case object:
		text, err = s.durationText(value)
	default:
		err = fmt.Errorf("the value is %s, not a duration", describe(n))
	}
	if err != nil {
		return 0, err
	}
	duration, err := scan.Read(text, (*scan.Scanner).Time)
	return duration, withoutPlace(err)
}

func (s *search) durationText(parts object) (string, error) {
	number, err := field(parts, "value", s.scalar)
	if err != nil {
		return "", err
	}
	unit, err := field(parts, "unit", s.scalar)
	if err == nil && strings.ContainsAny(unit, "0123456789.") {
		return "", fmt.Errorf("the unit is %s, not ms or s", scan.Quote(unit))
	}
	return number + unit, err
}

func (s *search) curve(n node) (ease.Func, error) {
	n, err := s.value(n, "cubicBezier", "cubic-bezier")
	if err != nil {
		return nil, err
	}
	switch value := n.(type) {
	case string:
		return ease.Parse(value)
	case array:
		return s.bezier(value)
	}
	return nil, fmt.Errorf("the value is %s, not a curve", describe(n))
}

func (s *search) bezier(items array) (ease.Func, error) {
	if len(items) != 4 {
		return nil, fmt.Errorf("a Bézier takes 4 numbers, not %d", len(items))
	}
	var numbers []string
	for _, item := range items {
		number, err := s.scalar(item)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, number)
	}
	curve, err := ease.Parse("[" + strings.Join(numbers, ", ") + "]")
	return curve, withoutPlace(err)
}

func (s *search) motion(n node) (gioanim.Motion, error) {
	n, err := s.value(n, "transition")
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

func (s *search) transition(parts object) (gioanim.Motion, error) {
	duration, err := field(parts, "duration", s.span)
	if err != nil {
		return gioanim.Motion{}, err
	}
	curve, err := field(parts, "timingFunction", s.curve)
	if err != nil {
		return gioanim.Motion{}, err
	}
	if parts["delay"] == nil {
		return gioanim.Tween(duration, curve), nil
	}
	delay, err := field(parts, "delay", s.span)
	if err != nil {
		return gioanim.Motion{}, err
	}
	return gioanim.Tween(duration, curve).After(delay), nil
}

// span reads a duration that is not negative.
func (s *search) span(n node) (time.Duration, error) {
	duration, err := s.duration(n)
	if duration < 0 {
		return 0, fmt.Errorf("it is %v; it must not be negative", duration)
	}
	return duration, err
}

// scalar returns a number or a text as it is written.
func (s *search) scalar(n node) (string, error) {
	n, err := s.value(n)
	if err != nil {
		return "", err
	}
	switch n.(type) {
	case json.Number, string:
		return fmt.Sprint(n), nil
	}
	return "", fmt.Errorf("found %s where a number or a unit belongs", describe(n))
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
