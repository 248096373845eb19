package gioanim

import (
	"fmt"

	"github.com/brio-anim/brio/gioanim/internal/motiontext"
)

// ParseMotion reads a motion from text:
//
//	300ms                                     a tween on CSS's ease
//	.25s cubic-bezier(.4, 0, .2, 1) 50ms      with a curve and a delay
//	opacity 200ms ease-out;                   the property is ignored
//	transition: top 1s, left 1s;              a list, if its transitions agree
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
	m, err := motiontext.Parse(text)
	if err != nil {
		return Motion{}, fmt.Errorf("gioanim: %w", err)
	}
	return Motion{m}, nil
}
