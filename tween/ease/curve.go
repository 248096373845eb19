package ease

import "github.com/brio-anim/brio/internal/scan"

// Curve is a curve that is stored as text: a field of a JSON or TOML theme, or
// a flag made with flag.TextVar. It reads what [Parse] reads, and writes back
// the text it was given. The zero Curve is linear.
type Curve struct {
	text  string
	curve Func
}

// Func returns the curve to animate with. It does not allocate.
func (c Curve) Func() Func {
	if c.curve == nil {
		return Linear
	}
	return c.curve
}

// String returns the text that the curve was read from.
func (c Curve) String() string {
	if c.curve == nil {
		return "linear"
	}
	return c.text
}

// MarshalText implements encoding.TextMarshaler.
func (c Curve) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. On error the Curve is unchanged.
func (c *Curve) UnmarshalText(text []byte) error {
	curve, err := Parse(string(text))
	if err != nil {
		return err
	}
	*c = Curve{text: scan.Trim(string(text)), curve: curve}
	return nil
}

// UnmarshalJSON reads a string, or an array of a Bézier's four numbers as
// design-token files have it. A null leaves the Curve unchanged.
func (c *Curve) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return c.UnmarshalText(scan.FromJSON(data))
}
