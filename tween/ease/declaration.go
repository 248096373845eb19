package ease

import "github.com/brio-anim/brio/internal/scan"

// readDeclaration reads a curve, or a line of a stylesheet that holds one.
func readDeclaration(s *scan.Scanner) Func {
	start := s.Start()
	switch property := s.Property(); {
	case property == "":
		return readCurve(s)
	case property == "transition":
		s.Fail(start, "a transition is a motion, not a curve: give it to gioanim.ParseMotion")
	case property != "transition-timing-function" && property != "animation-timing-function" && !scan.IsCustom(property):
		s.Fail(start, "the property "+scan.Quote(property)+" holds no curve")
	}
	curve := readCurve(s)
	for s.Punctuation(",") {
		start, next := s.Start(), readCurve(s)
		if s.Err == nil && !scan.SameCurve(curve, next) {
			s.Fail(start, "this curve differs from the first; give one at a time")
		}
	}
	s.SkipImportant()
	return curve
}
