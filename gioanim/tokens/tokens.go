// Package tokens reads durations, curves and transitions from a design system's
// JSON files: those in the Design Tokens Community Group's format, 2025.10, and
// what Style Dictionary, Tokens Studio and Figma's exporters write.
//
// A token is a named value, and a group holds tokens and other groups. An alias
// is a value that names another token. A mode is a variant of the whole system,
// such as "reduced"; Tokens Studio calls it a theme.
//
// Looking a token up allocates, so do it once and keep the result.
package tokens

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween/ease"
)

// Set is the tokens of one or more files. A token's name is its path, with dots:
// "motion.transition.enter". The zero Set is empty. A Set never changes, so
// goroutines may share it.
type Set struct {
	root object
	// files holds each file's own tokens, for a $ref that names a file.
	files []object
	// variables holds the members that are named as CSS's custom properties are.
	variables map[string][]node
	modes     []string
}

// Parse reads the contents of token files. Their groups are merged, a later
// file's token replaces an earlier one's, and aliases reach across them all.
//
// It fails only for a file that is not a JSON object, is over 16 MiB, or is
// nested more than 100 deep. A fault in a token shows when that token is asked for.
func Parse(files ...[]byte) (Set, error) {
	set := Set{variables: map[string][]node{}}
	for i, data := range files {
		file, err := decode(data)
		if err != nil {
			return Set{}, fmt.Errorf("tokens: file %d: %w", i+1, err)
		}
		markOrigin(file, origin(i))
		if isStudioFile(file) {
			file = withSetsJoined(file)
		} else {
			file = merged(file, figmaVariables(file))
			standardize(file, nil)
		}
		set.files = append(set.files, file)
		set.root = merged(set.root, file)
	}
	set.noteVariables(set.root)
	return set, nil
}

// Mode returns the same tokens in a mode, such as "reduced": one of Figma's
// modes, a theme of Tokens Studio, or a key of a $value that has one for each
// mode. Give several names for a system that varies in several ways.
//
// A token whose modes differ can be read only when one of them is chosen; its
// error lists them. The other tokens are the same in every mode.
func (s Set) Mode(names ...string) Set {
	s.modes = slices.Clone(names)
	return s
}

// Motion returns a transition token as a tween; its delay may be missing. A
// value that is text is read by [gioanim.ParseMotion], and so may be a spring.
func (s Set) Motion(name string) (gioanim.Motion, error) { return lookUp(s, name, (*search).motion) }

// Curve returns a cubicBezier token: four numbers, or text that [ease.Parse] reads.
func (s Set) Curve(name string) (ease.Func, error) { return lookUp(s, name, (*search).curve) }

// Duration returns a duration token: {"value": 100, "unit": "ms"}, or "100ms".
func (s Set) Duration(name string) (time.Duration, error) { return lookUp(s, name, (*search).duration) }

// Number returns a token that has no unit, such as a spring's stiffness. Figma's
// variables hold durations so, and only their author knows whether in ms or s.
func (s Set) Number(name string) (float64, error) { return lookUp(s, name, (*search).number) }

func lookUp[T any](set Set, name string, read func(*search, node) (T, error)) (result T, err error) {
	s := &search{Set: set}
	path := strings.Split(name, ".")
	token, err := s.find(path, nil)
	if errors.Is(err, errMissing) {
		err = fmt.Errorf("%w%s", err, s.missingHint(path))
	}
	if err == nil {
		result, err = read(s, token)
	}
	if err != nil {
		return result, fmt.Errorf("tokens: %q: %w", name, err)
	}
	return result, nil
}
