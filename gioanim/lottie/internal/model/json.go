package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/brio-anim/brio/internal/num"
)

// object is a JSON object. It is untyped because a key's type depends on its neighbours, and on the
// exporter: "r" is a fill rule or a radius, and a flag is true or 1. What is missing reads as zero.
type object map[string]any

func decode(data []byte) (object, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	switch {
	case err != nil:
		return nil, err
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("it is empty")
	case bytes.Count(text, []byte("{")) > maxObjects:
		return nil, fmt.Errorf("it has more than the limit of %d JSON objects", maxObjects)
	case bytes.Count(text, []byte(","))+bytes.Count(text, []byte("[")) > maxValues:
		return nil, fmt.Errorf("it has more than the limit of %d JSON values", maxValues)
	}
	var root object
	err = json.Unmarshal(text, &root)
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("it is not valid JSON, at byte %d: %w", syntax.Offset, err)
	case errors.As(err, &mistyped):
		return nil, fmt.Errorf("it is not a Lottie animation: it has an unexpected %s at byte %d", mistyped.Value, mistyped.Offset)
	}
	return root, err
}

func asObject(v any) object {
	o, _ := v.(map[string]any)
	return o
}

func asList(v any) []any {
	list, _ := v.([]any)
	return list
}

func asNumber(v any) (n float64, ok bool) {
	switch v := v.(type) {
	case float64:
		n, ok = v, true
	case string:
		parsed, err := strconv.ParseFloat(v, 64)
		n, ok = num.Or(parsed, 0), err == nil
	}
	return num.Clamp(n, -maxNumber, maxNumber), ok
}

// asNumbers reads a list of numbers, or a single one.
func asNumbers(v any) []float64 {
	if n, ok := asNumber(v); ok {
		return []float64{n}
	}
	list := asList(v)
	numbers := make([]float64, len(list))
	for i, element := range list {
		numbers[i], _ = asNumber(element)
	}
	return numbers
}

func (o object) has(key string) bool      { return o[key] != nil }
func (o object) object(key string) object { return asObject(o[key]) }

func (o object) objects(key string) []object {
	var all []object
	for _, element := range asList(o[key]) {
		if child := asObject(element); child != nil {
			all = append(all, child)
		}
	}
	return all
}

func (o object) number(key string, fallback float64) float64 {
	if n, ok := asNumber(o[key]); ok {
		return n
	}
	return fallback
}

func (o object) integer(key string, fallback int) int { return int(o.number(key, float64(fallback))) }

func (o object) flag(key string) bool { return o[key] == true || o.number(key, 0) != 0 }

func (o object) text(key string) string {
	if n, ok := o[key].(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	s, _ := o[key].(string)
	return s
}
