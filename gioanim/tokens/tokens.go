// Package tokens reads durations, curves and transitions from Design Tokens
// files: the JSON of the Design Tokens Community Group's format, 2025.10, and
// the older forms of it that design systems still ship.
//
// Looking a token up allocates, so do it once and keep the result.
package tokens

import (
	"fmt"
	"strings"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween/ease"
)

// Set is the tokens of one or more files. A token's name is its path, with dots:
// "motion.transition.enter". The zero Set is empty. A Set never changes, so
// goroutines may share it.
type Set struct{ root object }

// Parse reads the contents of token files. Their groups are merged, a later
// file's token replaces an earlier one's, and aliases reach across them all.
//
// It fails only for a file that is not a JSON object, is over 16 MiB, or is
// nested more than 100 deep. A fault in a token shows when that token is asked for.
func Parse(files ...[]byte) (Set, error) {
	root := object{}
	for i, data := range files {
		file, err := decode(data)
		if err != nil {
			return Set{}, fmt.Errorf("tokens: file %d: %w", i+1, err)
		}
		inheritTypes(file, nil)
		merge(root, file)
	}
	return Set{root}, nil
}

// Motion returns a transition token as a tween; its delay may be missing. A
// value that is text is read by [gioanim.ParseMotion], and so may be a spring.
func (s Set) Motion(name string) (gioanim.Motion, error) { return lookUp(s, name, (*search).motion) }

// Curve returns a cubicBezier token: four numbers, or text that [ease.Parse] reads.
func (s Set) Curve(name string) (ease.Func, error) { return lookUp(s, name, (*search).curve) }

// Duration returns a duration token: {"value": 100, "unit": "ms"}, or "100ms".
func (s Set) Duration(name string) (time.Duration, error) { return lookUp(s, name, (*search).duration) }

func lookUp[T any](set Set, name string, read func(*search, node) (T, error)) (result T, err error) {
	s := &search{root: set.root}
	token, err := s.token(strings.Split(name, "."))
	if err == nil {
		result, err = read(s, token)
	}
	if err != nil {
		return result, fmt.Errorf("tokens: %q: %w", name, err)
	}
	return result, nil
}
