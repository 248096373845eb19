package engine

import "github.com/brio-anim/brio/internal/num"

// Vector is an animated value as numbers.
type Vector interface {
	[1]float64 | [2]float64 | [3]float64 | [4]float64 | [5]float64 | [6]float64 | [7]float64 | [8]float64 | [9]float64
}

// Finite reports whether no part of v is NaN or infinite.
func Finite[V Vector](v V) bool {
	for i := range len(v) {
		if !num.Finite(v[i]) {
			return false
		}
	}
	return true
}

// Add returns the sum of two vectors.
func Add[V Vector](a, b V) V {
	for i := range len(a) {
		a[i] += b[i]
	}
	return a
}

func subtract[V Vector](a, b V) V {
	for i := range len(a) {
		a[i] -= b[i]
	}
	return a
}

// Scale returns v with each part multiplied by factor.
func Scale[V Vector](v V, factor float64) V {
	for i := range len(v) {
		v[i] *= factor
	}
	return v
}

func lengthSquared[V Vector](v V) float64 { return dot(v, v) }

func dot[V Vector](a, b V) (sum float64) {
	for i := range len(a) {
		sum += a[i] * b[i]
	}
	return sum
}

// Triangle is 1 at its peak, and falls straight to nothing at 0 and at 1.
func Triangle(x, peak float64) float64 {
	switch {
	case x < peak:
		return x / peak
	case x > peak:
		return (1 - x) / (1 - peak)
	}
	return 1
}

// SameKey is ==, except that NaN is itself.
func SameKey[K comparable](a, b K) bool {
	aAgain, bAgain := a, b
	return a == b || a != aAgain && b != bAgain
}
