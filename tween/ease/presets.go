package ease

import "sync"

// preset is a Bézier whose table is filled at its first use, so that no program pays for it at start-up.
type preset struct {
	x1, y1, x2, y2 float64
	once           sync.Once
	curve          bezier
}

func (p *preset) at(t float64) float64 {
	p.once.Do(func() { p.curve.set(p.x1, p.y1, p.x2, p.y2) })
	return p.curve.at(t)
}

// Emphasized is two Béziers that meet at this point.
const jointX, jointY = 1. / 6, 0.4

var (
	cssEase      = preset{x1: 0.25, y1: 0.1, x2: 0.25, y2: 1}
	cssEaseIn    = preset{x1: 0.42, y1: 0, x2: 1, y2: 1}
	cssEaseOut   = preset{x1: 0, y1: 0, x2: 0.58, y2: 1}
	cssEaseInOut = preset{x1: 0.42, y1: 0, x2: 0.58, y2: 1}

	standard             = preset{x1: 0.2, y1: 0, x2: 0, y2: 1}
	standardAccelerate   = preset{x1: 0.3, y1: 0, x2: 1, y2: 1}
	standardDecelerate   = preset{x1: 0, y1: 0, x2: 0, y2: 1}
	emphasizedAccelerate = preset{x1: 0.3, y1: 0, x2: 0.8, y2: 0.15}
	emphasizedDecelerate = preset{x1: 0.05, y1: 0.7, x2: 0.1, y2: 1}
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
