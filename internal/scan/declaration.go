package scan

import (
	"math"
	"strings"
)

// Property consumes the start of a CSS declaration: a name and its colon. It
// returns the name in lower case and without a vendor's prefix, or "" if there is none.
func (s *Scanner) Property() string {
	start := s.Start()
	name := strings.ToLower(s.Word())
	if name == "" || !s.Punctuation(":") {
		s.Pos = start
		return ""
	}
	return WithoutVendor(name)
}

// WithoutVendor drops a prefix such as -webkit- from a property's name.
func WithoutVendor(name string) string {
	for _, vendor := range [...]string{"-webkit-", "-moz-", "-ms-", "-o-"} {
		if rest, found := strings.CutPrefix(name, vendor); found {
			return rest
		}
	}
	return name
}

// IsCustom reports whether a name is that of a custom property, as --ease-out is.
func IsCustom(name string) bool { return strings.HasPrefix(name, "--") }

// SkipImportant consumes the !important that may end a declaration.
func (s *Scanner) SkipImportant() {
	start := s.Start()
	if !s.Take("!") || !strings.EqualFold(s.Word(), "important") {
		s.Pos = start
	}
}

// SameCurve reports whether two curves in a list agree, however each is spelled.
func SameCurve(a, b func(float64) float64) bool {
	const samples = 251 // A prime, so that few fall on the edge of a step.
	for i := range samples + 1 {
		t := float64(i) / samples
		if math.Abs(a(t)-b(t)) > 1e-6 {
			return false
		}
	}
	return true
}
