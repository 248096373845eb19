package ease

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/brio-anim/brio/internal/scan"
)

// Parse reads a curve from text. It takes CSS easing: the keywords,
// cubic-bezier(), steps() and linear(), but not calc() or var(). It also takes
// what people paste from elsewhere:
//
//   - this package's curves: OutCubic, out-cubic, OUT_CUBIC, emphasized-decelerate;
//   - the curves of easings.net: easeOutCubic, ease-out-elastic;
//   - GSAP's curves: power2.out, Power2.easeOut, elastic.out, back.out(1.7), none;
//   - the four numbers of a Bézier, bare or in round or square brackets;
//   - a line of a stylesheet, such as "transition-timing-function: ease-out;",
//     which may list several curves if they agree;
//   - a trailing semicolon, a byte-order mark, no-break spaces and the Unicode minus.
//
// A spelling gives its owner's curve. So OutElastic and ease.OutElastic are
// [OutElastic], but easeOutElastic and elastic.out swing faster, as they do on
// easings.net and in GSAP. GSAP's steps() is spelled as CSS's is, and means CSS's.
//
// An error names the place and the cause. Text over 64 KiB is refused.
func Parse(text string) (Func, error) {
	curve, err := scan.Read(text, readDeclaration)
	if err != nil {
		return nil, fmt.Errorf("ease: %w", err)
	}
	return curve, nil
}

func readCurve(s *scan.Scanner) Func {
	start := s.Start()
	switch {
	case s.Take("["):
		return readBezier(s, func() { readMark(s, "]") })
	case s.Take("("):
		return readBezier(s, func() { readMark(s, ")") })
	case s.AtNumber():
		return readBezier(s, s.CheckEnd)
	case s.PeekWord() == "":
		s.Expected("a curve")
		return nil
	}
	words := []string{s.Word()}
	if s.Peek() == '(' {
		return readFunction(s, words[0], start)
	}
	if s.Next() == '(' && isFunction(words[0]) {
		s.Fail(s.Pos, `no space may come before "("`)
	}
	for s.PeekWord() != "" {
		words = append(words, s.Word())
	}
	name := strings.Join(words, " ")
	curve := curveNamed(name)
	if dash := s.Peek(); curve == nil && dash != '-' && unicode.Is(unicode.Pd, dash) {
		s.Fail(s.Pos, fmt.Sprintf("%q is not a plain hyphen", dash))
	}
	if curve == nil {
		s.Fail(start, "unknown curve "+scan.Quote(name)+hint(name))
	}
	return curve
}

func readMark(s *scan.Scanner, mark string) {
	if !s.Punctuation(mark) {
		s.Expected(`"` + mark + `"`)
	}
}

var cssFunctions = []string{"cubic-bezier", "steps", "linear"}

func isFunction(name string) bool {
	_, isGSAP := gsapNamed(name)
	return isGSAP || slices.Contains(cssFunctions, strings.ToLower(name))
}

// readFunction reads from the bracket after a name. Each function reads all its
// arguments before it judges them, so that a stray token is not taken for a missing argument.
func readFunction(s *scan.Scanner, name string, start int) Func {
	s.Take("(")
	switch strings.ToLower(name) {
	case "cubic-bezier":
		return readBezier(s, s.CloseCall)
	case "steps":
		return readSteps(s)
	case "linear":
		return readLinear(s)
	}
	gsap, isGSAP := gsapNamed(name)
	switch {
	case scan.Letters(name) == "steppedeaseconfig":
		return readGSAPSteps(s)
	case isGSAP:
		return gsap.readArguments(s)
	case scan.NeedsStylesheet(name):
		s.Pos = start
		s.Expected("a curve")
	case curveNamed(name) != nil:
		s.Fail(start, scan.Quote(name)+" takes no brackets"+gsapFormHint(name))
	case strings.EqualFold(name, "spring"):
		s.Fail(start, springHint)
	default:
		s.Fail(start, "unknown function "+scan.Quote(name)+scan.Hint(name, slices.Concat(cssFunctions, gsapFunctions)...))
	}
	return nil
}

// readNumbers reads one or more numbers with commas between them.
func readNumbers(s *scan.Scanner) []scan.Number {
	numbers := []scan.Number{s.PlainNumber()}
	for s.Punctuation(",") {
		numbers = append(numbers, s.PlainNumber())
	}
	return numbers
}

func readBezier(s *scan.Scanner, readEnd func()) Func {
	controls := readNumbers(s)
	if r := s.Next(); len(controls) < 4 && r != scan.End && r != ')' && r != ']' {
		s.Expected(`","`)
	}
	readEnd()
	if len(controls) != 4 {
		s.Fail(controls[0].Pos, fmt.Sprintf("a Bézier takes 4 numbers, not %d", len(controls)))
		return nil
	}
	for _, x := range []scan.Number{controls[0], controls[2]} {
		if x.Value < 0 || x.Value > 1 {
			s.Fail(x.Pos, fmt.Sprintf("x is %g; it must be from 0 to 1", x.Value))
		}
	}
	return CubicBezier(controls[0].Value, controls[1].Value, controls[2].Value, controls[3].Value)
}

func readSteps(s *scan.Scanner) Func {
	count, jump := s.PlainNumber(), JumpEnd
	if s.Punctuation(",") {
		switch strings.ToLower(s.PeekWord()) {
		case "end", "jump-end":
		case "start", "jump-start":
			jump = JumpStart
		case "jump-none":
			jump = JumpNone
		case "jump-both":
			jump = JumpBoth
		default:
			s.Expected("start, end, jump-none or jump-both")
		}
		s.Word()
	}
	s.CloseCall()
	steps := checkSteps(s, count)
	if jump == JumpNone && count.Value < 2 {
		s.Fail(count.Pos, "jump-none needs at least 2 steps")
	}
	return Steps(steps, jump)
}

// readGSAPSteps reads the argument of SteppedEase.config, which counts the jumps and not the levels.
func readGSAPSteps(s *scan.Scanner) Func {
	count := s.PlainNumber()
	s.CloseCall()
	return Steps(checkSteps(s, count)+1, JumpNone)
}

func checkSteps(s *scan.Scanner, count scan.Number) int {
	if !count.Integer || count.Value < 1 {
		s.Fail(count.Pos, "the number of steps must be a whole number from 1 up")
	}
	return int(min(count.Value, math.MaxInt32-1))
}

func readLinear(s *scan.Scanner) Func {
	start := s.Pos
	points, stops := readStop(s, nil), 1
	for s.Punctuation(",") {
		points = readStop(s, points)
		stops++
	}
	s.CloseCall()
	if stops < 2 {
		s.Fail(start, "linear() needs at least 2 stops")
	}
	if s.Err != nil {
		return nil
	}
	fillTimes(points)
	return Piecewise(points...)
}

// readStop appends one stop of linear(): a value with up to two percentages, which
// come together on either side of it. A time that is left out is NaN.
func readStop(s *scan.Scanner, points []Point) []Point {
	parts := []scan.Number{s.Number()}
	for s.AtNumber() {
		parts = append(parts, s.Number())
	}
	value, times := parts[0], parts[1:]
	if value.Percent {
		value, times = parts[len(parts)-1], parts[:len(parts)-1]
	}
	valid := !value.Percent && len(times) <= 2
	for _, t := range times {
		valid = valid && t.Percent
		points = append(points, Point{X: t.Value / 100, Y: value.Value})
	}
	if !valid {
		s.Fail(parts[0].Pos, "a stop is one number and at most two percentages")
	}
	if len(times) == 0 {
		points = append(points, Point{X: math.NaN(), Y: value.Value})
	}
	return points
}

// fillTimes spreads the points that have no time evenly between those that do.
func fillTimes(points []Point) {
	if math.IsNaN(points[0].X) {
		points[0].X = 0
	}
	if last := &points[len(points)-1]; math.IsNaN(last.X) {
		last.X = 1
	}
	known := 0
	for i := 1; i < len(points); i++ {
		if math.IsNaN(points[i].X) {
			continue
		}
		from := points[known].X
		points[i].X = max(points[i].X, from)
		for j := known + 1; j < i; j++ {
			points[j].X = from + (points[i].X-from)*float64(j-known)/float64(i-known)
		}
		known = i
	}
}
