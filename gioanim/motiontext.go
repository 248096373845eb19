package gioanim

import "github.com/brio-anim/brio/internal/scan"

// MotionText is a motion that is stored as text: a field of a JSON or TOML
// theme, or a flag made with flag.TextVar. It reads what [ParseMotion] reads, and
// writes back the text it was given. The zero MotionText holds the zero [Motion].
type MotionText struct {
	text   string
	motion Motion
}

// Motion returns the motion to animate with. It does not allocate.
func (m MotionText) Motion() Motion { return m.motion }

// String returns the text that the motion was read from.
func (m MotionText) String() string {
	if m.text == "" {
		return "spring(300ms, 0)"
	}
	return m.text
}

// MarshalText implements encoding.TextMarshaler.
func (m MotionText) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. On error the MotionText is unchanged.
func (m *MotionText) UnmarshalText(text []byte) error {
	motion, err := ParseMotion(string(text))
	if err != nil {
		return err
	}
	*m = MotionText{text: scan.Trim(string(text)), motion: motion}
	return nil
}

// UnmarshalJSON reads a string, and refuses a number as a time without a unit.
// A null leaves the MotionText unchanged.
func (m *MotionText) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return m.UnmarshalText(scan.FromJSON(data))
}
