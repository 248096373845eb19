package ease

// Emphasized is two Béziers that meet at this point.
const jointX, jointY = 1. / 6, 0.4

var (
	cssEase      = newBezier(0.25, 0.1, 0.25, 1)
	cssEaseIn    = newBezier(0.42, 0, 1, 1)
	cssEaseOut   = newBezier(0, 0, 0.58, 1)
	cssEaseInOut = newBezier(0.42, 0, 0.58, 1)

	standard             = newBezier(0.2, 0, 0, 1)
	standardAccelerate   = newBezier(0.3, 0, 1, 1)
	standardDecelerate   = newBezier(0, 0, 0, 1)
	emphasizedAccelerate = newBezier(0.3, 0, 0.8, 0.15)
	emphasizedDecelerate = newBezier(0.05, 0.7, 0.1, 1)
)

// Ease is the CSS keyword ease.
func Ease(t float64) float64 { return cssEase.at(t) }

// EaseIn is the CSS keyword ease-in.
func EaseIn(t float64) float64 { return cssEaseIn.at(t) }

// EaseOut is the CSS keyword ease-out.
func EaseOut(t float64) float64 { return cssEaseOut.at(t) }

// EaseInOut is the CSS keyword ease-in-out.
func EaseInOut(t float64) float64 { return cssEaseInOut.at(t) }

// StepStart is the CSS keyword step-start: it is 1 from time 0 on.
func StepStart(float64) float64 { return 1 }

// StepEnd is the CSS keyword step-end: it is 0 until time 1.
func StepEnd(t float64) float64 { return InSquare(t) }

// Standard is Material 3's curve for small changes that stay on screen.
func Standard(t float64) float64 { return standard.at(t) }

// StandardAccelerate is Material 3's curve for small things that leave.
func StandardAccelerate(t float64) float64 { return standardAccelerate.at(t) }

// StandardDecelerate is Material 3's curve for small things that enter.
func StandardDecelerate(t float64) float64 { return standardDecelerate.at(t) }

// Emphasized is Material 3's curve for prominent changes that stay on screen:
// [EmphasizedAccelerate] for a sixth of the time, then [EmphasizedDecelerate].
func Emphasized(t float64) float64 {
	if t > jointX {
		return 1 - (1-jointY)*(1-EmphasizedDecelerate(1-(1-t)/(1-jointX)))
	}
	return jointY * EmphasizedAccelerate(t/jointX)
}

// EmphasizedAccelerate is Material 3's curve for prominent things that leave.
func EmphasizedAccelerate(t float64) float64 { return emphasizedAccelerate.at(t) }

// EmphasizedDecelerate is Material 3's curve for prominent things that enter.
func EmphasizedDecelerate(t float64) float64 { return emphasizedDecelerate.at(t) }
