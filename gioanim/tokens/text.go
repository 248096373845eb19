package tokens

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/scan"
)

var errTooLong = errors.New("its text is too long; the limit is 64 KiB")

// expand replaces the aliases in a text such as "{time.quick} var(--ease)" with their values.
func (s *search) expand(text string) (string, error) {
	var out strings.Builder
	for len(text)+out.Len() <= scan.MaxSize {
		before, alias, after := cutAlias(text)
		out.WriteString(before)
		if alias == "" {
			return out.String(), nil
		}
		value, err := s.aliasText(alias)
		if err != nil {
			return "", err
		}
		out.WriteString(value)
		text = after
	}
	return "", errTooLong
}

// cutAlias cuts a text around its first alias.
func cutAlias(text string) (before, alias, after string) {
	for i := range len(text) {
		closer := "}"
		if strings.HasPrefix(text[i:], "var(") {
			closer = ")"
		} else if text[i] != '{' {
			continue
		}
		end := i + strings.Index(text[i:], closer) + 1
		if end == i || aliasIn(text[i:end]) == nil {
			break
		}
		return text[:i], text[i:end], text[end:]
	}
	return text, "", ""
}

// aliasText returns the value that an alias leads to, as a stylesheet would have it.
func (s *search) aliasText(alias string) (text string, err error) {
	outer := s.expanding
	defer func() { s.expanding = outer }()
	s.expanding, err = s.visit(outer, alias)
	if err != nil {
		return "", err
	}
	n, err := s.value(alias, anyType)
	if err != nil {
		return "", err
	}
	parts, _ := n.(object)
	_, isArray := n.(array)
	switch {
	case isArray || curveType.fits(parts):
		return s.bezierText(n)
	case durationType.fits(parts):
		return s.durationText(parts)
	}
	return scalarText(n)
}

// scalar returns a number or a text as it is written.
func (s *search) scalar(n node) (string, error) {
	n, err := s.value(n, anyType)
	if err != nil {
		return "", err
	}
	return scalarText(n)
}

func scalarText(n node) (string, error) {
	switch n.(type) {
	case json.Number, string:
		return fmt.Sprint(n), nil
	}
	return "", fmt.Errorf("found %s where a number or a unit belongs", describe(n))
}

func (s *search) durationText(parts object) (string, error) {
	number, err := field(parts, "value", s.scalar)
	if err != nil {
		return "", err
	}
	if _, err := readText(number, (*scan.Scanner).PlainNumber); err != nil {
		return "", fmt.Errorf("value: %w", err)
	}
	unit, err := field(parts, "unit", s.scalar)
	if err == nil && strings.ContainsAny(unit, "0123456789.") {
		return "", fmt.Errorf("the unit is %s, not ms or s", scan.Quote(unit))
	}
	return number + unit, err
}

// bezierText takes an array of four numbers, or an object that names them.
func (s *search) bezierText(n node) (string, error) {
	items, isArray := n.(array)
	if !isArray {
		parts, _ := n.(object)
		numbers, err := s.scalars(parts, "x1", "y1", "x2", "y2")
		return "cubic-bezier(" + strings.Join(numbers, ", ") + ")", err
	}
	if len(items) != 4 {
		return "", fmt.Errorf("a Bézier takes 4 numbers, not %d", len(items))
	}
	return s.bezierText(object{"x1": items[0], "y1": items[1], "x2": items[2], "y2": items[3]})
}

// scalars returns members that an object must have.
func (s *search) scalars(parts object, keys ...string) ([]string, error) {
	texts := slices.Clone(keys)
	for i, key := range keys {
		text, err := field(parts, key, s.scalar)
		if err != nil {
			return nil, err
		}
		texts[i] = text
	}
	return texts, nil
}
