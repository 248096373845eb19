// Package rubber is the resistance of a drag past its edge, and its inverse.
package rubber

import "math"

// give is the slope at the edge, as on iOS.
const give = 0.55

// Shown returns how far past the edge a pull shows, in a view of a positive extent.
func Shown(pull, extent float64) float64 {
	return math.Copysign(extent*(1-1/(give*math.Abs(pull)/extent+1)), pull)
}

// Pull inverts Shown. No pull shows a whole extent, so it stops just short of that.
func Pull(shown, extent float64) float64 {
	part := min(math.Abs(shown)/extent, 0.99)
	return math.Copysign(extent/give*part/(1-part), shown)
}
