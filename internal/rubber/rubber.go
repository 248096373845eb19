// Package rubber is the resistance of a drag past its edge, and its inverse.
//
// The pull is how far the pointer has gone past the edge. The shown distance is
// how far the content follows it: a little over half at first, and never as far
// as the extent, which is the view's length. All three are in the same unit.
package rubber

import "math"

// edgeSlope is the shown distance per unit of pull at the edge, as on iOS.
const edgeSlope = 0.55

// Shown returns how far past the edge a pull shows, in a view of a positive extent.
func Shown(pull, extent float64) float64 {
	return math.Copysign(extent*(1-1/(edgeSlope*math.Abs(pull)/extent+1)), pull)
}

// Pull inverts Shown. No pull shows a whole extent, so it stops just short of that.
func Pull(shown, extent float64) float64 {
	part := min(math.Abs(shown)/extent, 0.99)
	return math.Copysign(extent/edgeSlope*part/(1-part), shown)
}
