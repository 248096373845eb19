package grip

import (
	"slices"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Claim is one widget's claim to something that only the latest claimant gets.
type Claim struct {
	what string
	// number is higher for a later claim. It is zero until the claim is made.
	number uint64
	// made is the scene's latest frame in which it was, and heard is set if its widget then had input.
	made  uint64
	heard bool
}

// claims are those that were made in the scene's last frame, or in this one.
type claims struct {
	all   []*Claim
	count uint64
}

// Make makes the claim for this frame. It reports whether it is the latest, and how many are older. Without a scene there are no others.
func (c *Claim) Make(gtx *layout.Context, what string) (latest bool, older int) {
	a := arenaOf(gtx)
	if a == nil || !gtx.Enabled() {
		return true, 0
	}
	listed := slices.Contains(a.claims.all, c)
	if !listed {
		a.claims.all = append(a.claims.all, c)
	}
	if !listed || c.number == 0 || c.what != what {
		a.claims.count++
		c.number = a.claims.count
	}
	c.what, c.made, c.heard = what, engine.Of(gtx).Frame(), gtx.Source == a.source
	latest = true
	for _, other := range a.claims.all {
		switch {
		case other == c || other.what != what || !other.heard:
		case other.number > c.number:
			latest = false
		default:
			older++
		}
	}
	return latest, older
}

// end drops the claims that this frame has not made. Those that are left need a frame in which to learn of that.
func (s *claims) end(gtx *layout.Context) {
	before, clock := len(s.all), engine.Of(gtx)
	s.all = slices.DeleteFunc(s.all, func(c *Claim) bool { return c.made != clock.Frame() })
	if len(s.all) < before && len(s.all) > 0 {
		clock.Wake(gtx, 0)
	}
}

// IsInert reports whether gtx is in content that a scene's input does not reach, though it is enabled.
func IsInert(gtx *layout.Context) bool {
	a := arenaOf(gtx)
	return a != nil && gtx.Enabled() && gtx.Source != a.source
}
