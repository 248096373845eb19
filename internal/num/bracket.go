package num

// Bracket is an interval that holds the root of a rising function.
type Bracket struct{ Low, High float64 }

// Newton narrows the bracket by the function's value at x, and returns the next guess at the root.
func (b *Bracket) Newton(x, value, slope float64) float64 {
	if value > 0 {
		b.High = x
	} else {
		b.Low = x
	}
	// Where the function is nearly flat, a step can leap out of the bracket.
	if x -= value / slope; x > b.Low && x < b.High {
		return x
	}
	return (b.Low + b.High) / 2
}
