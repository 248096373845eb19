package ease

import (
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// CubicBezier returns the curve that CSS calls cubic-bezier(x1, y1, x2, y2),
// accurate to 1e-7. x1 and x2 are limited to [0, 1].
func CubicBezier(x1, y1, x2, y2 float64) Func {
	if !num.Finite(x1) || !num.Finite(x2) || !(max(math.Abs(y1), math.Abs(y2)) <= math.MaxFloat32) {
		return OutSquare
	}
	b := new(bezier)
	b.set(num.Clamp(x1, 0, 1), y1, num.Clamp(x2, 0, 1), y2)
	return b.at
}

// polynomial is a·s³ + b·s² + c·s.
type polynomial struct{ a, b, c float64 }

func throughControls(p1, p2 float64) polynomial {
	return polynomial{a: 1 + 3*(p1-p2), b: 3 * (p2 - 2*p1), c: 3 * p1}
}

func (p *polynomial) at(s float64) float64 { return s*s*(p.a*s+p.b) + p.c*s }

const bezierSteps = 64

type bezier struct {
	x, y polynomial
	// roots[i] is the parameter at which x is i/bezierSteps. Neighbours bracket
	// any root and give a guess that one step usually finishes.
	roots [bezierSteps + 1]float64
}

func (b *bezier) set(x1, y1, x2, y2 float64) {
	b.x, b.y = throughControls(x1, x2), throughControls(y1, y2)
	b.roots[bezierSteps] = 1
	for i := 1; i < bezierSteps; i++ {
		// Starting at a half finds the one point where x can stand still exactly.
		b.roots[i] = b.solve(float64(i)/bezierSteps, 0.5, 0, 1)
	}
}

func (b *bezier) at(t float64) float64 {
	if !(t > 0 && t < 1) {
		return Linear(t)
	}
	i := int(t * bezierSteps)
	lo, hi := b.roots[i], b.roots[i+1]
	return b.y.at(b.solve(t, lo+(hi-lo)*(t*bezierSteps-float64(i)), lo, hi))
}

// solve finds the parameter in [lo, hi] at which x is t, from the guess s. It
// takes third-order (Chebyshev) steps, and bisects where x is too flat for them.
func (b *bezier) solve(t, s, lo, hi float64) float64 {
	const tolerance = 2e-10
	x := &b.x
	for range 64 {
		miss := x.at(s) - t
		perSlope := 1 / (3*x.a*s*s + (2*x.b*s + x.c))
		step := miss * perSlope
		bend := (3*x.a*s + x.b) * perSlope * step
		next := s - step - step*bend
		// This estimates the error that the step leaves, from the next term of its series.
		if math.Abs(step)*(2*bend*bend+math.Abs(x.a*perSlope)*step*step) < tolerance && math.Abs(bend) < 0.1 {
			return next
		}
		switch {
		case miss > 0:
			hi = s
		case miss < 0:
			lo = s
		default:
			return s
		}
		// With a sharp bend the correction can cancel the step, and go nowhere.
		s = next
		if !(s > lo && s < hi && math.Abs(bend) < 0.5) {
			s = (lo + hi) / 2
		}
	}
	return s
}
