package tokens

import (
	"errors"
	"fmt"
	"slices"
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
	Set
	links int
	// expanding is the aliases in texts that are being replaced.
	expanding trail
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
		// A path may go on into a token that differs by theme.
		if options, isChoice := child.(choice); isChoice && len(passed) < len(path) {
			var err error
			child, err = options.pick(s.modes)
			if err != nil {
				return nil, err
			}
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

// follow returns what a link points at.
func (s *search) follow(link *reference, t trail) (node, error) {
	if link.path == nil {
		return nil, fmt.Errorf(`the reference %q is not a pointer such as "#/group/token"`, link.text)
	}
	if namesFile(link.text) {
		if err := s.checkFile(link); err != nil {
			return nil, err
		}
	}
	target, err := s.find(link.path, t)
	if !errors.Is(err, errMissing) {
		return target, err
	}
	if target, found := s.variable(link.path); found {
		return target, nil
	}
	return nil, fmt.Errorf("it refers to %s, which is in none of the files%s", link.text, s.missingHint(link.path))
}

// value follows tokens, modes and links until it has a plain value. Each token
// on the way must be one that can be of the type.
func (s *search) value(n node, want valueType) (node, error) {
	var t trail
	// blame names the token that is at fault, if it was reached by a link.
	blame := func(err error) error {
		if len(t) == 0 {
			return err
		}
		return fmt.Errorf("%s: %w", t[len(t)-1], err)
	}
	for {
		value, err := s.unwrap(n, want)
		if err != nil {
			return nil, blame(err)
		}
		link := referenceIn(value)
		if text, isText := value.(string); isText && link == nil {
			return s.expand(text)
		}
		if link == nil {
			return value, nil
		}
		n, err = s.follow(link, nil)
		if err != nil {
			return nil, blame(err)
		}
		t, err = s.visit(t, link.text)
		if err != nil {
			return nil, err
		}
	}
}

// unwrap returns the value or the link that a token has in the chosen modes.
func (s *search) unwrap(n node, want valueType) (_ node, err error) {
	for inToken := false; err == nil; {
		options, isChoice := n.(choice)
		members, isObject := n.(object)
		if err := want.check(textOf(members["$type"])); err != nil {
			return nil, err
		}
		switch {
		case isChoice:
			n, err = options.pick(s.modes)
		case has(members, "$value"):
			n, inToken = valueIn(members, s.modes), true
		case !isObject || want.fits(members) || referenceIn(n) != nil && (inToken || !hasChildren(members)):
			return n, nil
		case inToken && anyType.fits(members):
			err = fmt.Errorf("the value is an object, not a %s", valueTypes[want].name)
		case inToken:
			n = choiceOf(members)
		case has(members, "$root"):
			err = fmt.Errorf(`%w; its own token is named with ".$root" at the end`, errNotToken)
		default:
			err = errNotToken
		}
	}
	return nil, err
}
