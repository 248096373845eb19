package tokens

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/scan"
)

// choice is a node that depends on the mode. Of several options that apply, the last counts.
type choice []option

// option is a token or a value, and the modes in which it applies.
type option struct {
	modes []string
	value node
}

// choiceOf reads an object that has a value under the name of each mode.
func choiceOf(values object) choice {
	var options choice
	for _, mode := range slices.Sorted(maps.Keys(values)) {
		options = append(options, option{[]string{mode}, values[mode]})
	}
	return options
}

// in returns the value for the modes that are chosen, if there is one.
func (c choice) in(chosen []string) (node, bool) {
	var last *option
	for i, o := range slices.Backward(c) {
		if !slices.ContainsFunc(o.modes, func(mode string) bool { return slices.Contains(chosen, mode) }) {
			continue
		}
		if last == nil {
			last = &c[i]
		} else if slices.Equal(o.modes, last.modes) && !o.agreesWith(*last) {
			return nil, false // Two modes have one name.
		}
	}
	if last == nil {
		return nil, false
	}
	return last.value, true
}

// pick returns the value for the modes that are chosen. None need be if all agree.
func (c choice) pick(chosen []string) (node, error) {
	if len(c) == 0 {
		return nil, errors.New("it has no value")
	}
	if value, found := c.in(chosen); found {
		return value, nil
	}
	if !slices.ContainsFunc(c, func(o option) bool { return !o.agreesWith(c[0]) }) {
		return c[0].value, nil
	}
	var names []string
	for _, o := range c {
		names = append(names, o.modes...)
	}
	if slices.ContainsFunc(names, func(mode string) bool { return slices.Contains(chosen, mode) }) {
		return nil, errors.New("two variables have this name, in modes of one name; export their collections apart")
	}
	return nil, fmt.Errorf("it has a value for each of the modes %s; choose one with Set.Mode", listOf(names))
}

func (o option) agreesWith(other option) bool {
	return reflect.DeepEqual(bare(o.value), bare(other.value))
}

// bare drops what surrounds a token's value, such as its description.
func bare(n node) node {
	if token, _ := n.(object); has(token, "$value") {
		return token["$value"]
	}
	return n
}

// valueIn returns a token's value. Terrazzo keeps the values for other modes among its extensions.
func valueIn(token object, chosen []string) node {
	extensions, _ := token["$extensions"].(object)
	values, _ := extensions["mode"].(object)
	if value, found := choiceOf(values).in(chosen); found {
		return value
	}
	return token["$value"]
}

// listOf quotes names for an error, and cuts a long list short.
func listOf(names []string) string {
	const longest = 12
	var quoted []string
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if len(quoted) == longest {
			quoted = append(quoted, "…")
			break
		}
		quoted = append(quoted, scan.Quote(name))
	}
	return strings.Join(quoted, ", ")
}
