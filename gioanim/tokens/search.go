package tokens

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxLinks bounds the work for one token, however its files are tangled.
const maxLinks = 1000

var (
	errMissing  = errors.New("no such token")
	errTooMany  = errors.New("it leads through more than 1000 references, which is the limit")
	errNotToken = errors.New("it is a group, not a token")
)

// search follows the references from one token that is asked for.
type search struct {
	root  object
	links int
}

// trail is the places that a search has come through, for finding a cycle.
type trail []string

func (s *search) visit(t trail, place string) (trail, error) {
	s.links++
	if s.links > maxLinks {
		return nil, errTooMany
	}
	first := slices.Index(t, place)
	if first < 0 {
		return append(t, place), nil
	}
	const longest = 8
	cycle := slices.Clone(t[first:])
	if len(cycle) > longest {
		cycle = append(cycle[:longest], "…")
	}
	return nil, fmt.Errorf("its references form a cycle: %s → %s", strings.Join(cycle, " → "), place)
}

// find returns what is at a path. What an object on the way lacks is sought in
// the object that it extends or refers to, the innermost first.
func (s *search) find(path []string, t trail) (node, error) {
	passed := []node{s.root}
	for _, key := range path {
		child, found := member(passed[len(passed)-1], key)
		if !found {
			break
		}
		passed = append(passed, child)
	}
	if len(passed) > len(path) {
		return passed[len(path)], nil
	}
	for depth, holder := range slices.Backward(passed) {
		base := baseOf(holder)
		if base == nil {
			continue
		}
		found, err := s.findIn(base, path[depth:], t)
		if !errors.Is(err, errMissing) {
			return found, err
		}
	}
	return nil, errMissing
}

func (s *search) findIn(base *reference, rest []string, t trail) (node, error) {
	if base.isAlias && rest[0] != "$value" {
		rest = slices.Concat([]string{"$value"}, rest)
	}
	path := slices.Concat(base.path, rest)
	t, err := s.visit(t, strings.Join(path, "."))
	if err != nil {
		return nil, err
	}
	// A base that is missing is a fault of its own, not just a place where the token isn't.
	_, err = s.follow(base, t)
	if err != nil {
		return nil, err
	}
	return s.find(path, t)
}

func member(n node, key string) (node, bool) {
	if items, isArray := n.(array); isArray {
		i, err := strconv.Atoi(key)
		if err != nil || i < 0 || i >= len(items) {
			return nil, false
		}
		return items[i], true
	}
	members, _ := n.(object)
	child, found := members[key]
	return child, found
}

// follow returns what a link points at.
func (s *search) follow(link *reference, t trail) (node, error) {
	if link.path == nil {
		return nil, fmt.Errorf(`the reference %q is not a pointer such as "#/group/token"`, link.text)
	}
	target, err := s.find(link.path, t)
	if errors.Is(err, errMissing) {
		return nil, fmt.Errorf("it refers to %s, which is in none of the files", link.text)
	}
	return target, err
}

// token returns the token at a path.
func (s *search) token(path []string) (node, error) {
	found, err := s.find(path, nil)
	if err != nil {
		return nil, err
	}
	return found, checkToken(found)
}

func checkToken(n node) error {
	members, isObject := n.(object)
	switch {
	case !isObject:
		return fmt.Errorf(`it is %s, not a token with a "$value"`, describe(n))
	case isToken(members):
		return nil
	case members["value"] != nil && checkToken(members["value"]) != nil:
		return errors.New(`it has "value" where the format has "$value"`)
	case members["$root"] != nil:
		return fmt.Errorf(`%w; its own token is named with ".$root" at the end`, errNotToken)
	}
	return errNotToken
}

// value follows tokens and links until it has a plain value. If types are given,
// each token on the way that has a type must have one of them.
func (s *search) value(n node, types ...string) (node, error) {
	var t trail
	// blame names the token that is at fault, if it was reached by a link.
	blame := func(err error) error {
		if len(t) == 0 {
			return err
		}
		return fmt.Errorf("%s: %w", t[len(t)-1], err)
	}
	for {
		members, _ := n.(object)
		kind, typed := members["$type"].(string)
		if typed && len(types) > 0 && !slices.Contains(types, kind) {
			return nil, blame(fmt.Errorf("its type is %q, not %s", kind, types[0]))
		}
		if value, hasValue := members["$value"]; hasValue {
			n = value
			continue
		}
		link := referenceIn(n)
		if link == nil {
			return n, nil
		}
		target, err := s.follow(link, nil)
		if err != nil {
			return nil, blame(err)
		}
		t, err = s.visit(t, link.text)
		if err != nil {
			return nil, err
		}
		if err := checkToken(target); err != nil && link.isAlias {
			return nil, blame(err)
		}
		n = target
	}
}
