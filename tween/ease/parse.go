package ease

import (
	"fmt"
	"math"
	"strings"
)

const maxTextSize = 64 << 10

// Parse reads a curve from text. It takes CSS easing: the keywords,
// cubic-bezier(), steps() and linear(), but not calc() or var(). It also takes
// what people paste from elsewhere:
//
//   - this package's curves in any spelling: OutCubic, easeOutCubic,
//     ease-out-cubic, OUT_CUBIC, cubicOut, emphasized-decelerate;
//   - the four numbers of a Bézier, with or without square brackets;
//   - a trailing semicolon, a byte-order mark, no-break spaces and the Unicode minus.
//
// An error names the place and the cause. Text over 64 KiB is refused.
func Parse(text string) (Func, error) {
	if len(text) > maxTextSize {
		return nil, fmt.Errorf("ease: text is %d bytes long; the limit is 64 KiB", len(text))
	}
	s := &scanner{text: text}
	curve := s.curve()
	s.punctuation(";")
	if s.next() != endOfText {
		s.expected("the end")
	}
	if s.err != nil {
		if hasDecimalCommas(text) {
			return nil, fmt.Errorf("%w; decimal commas are not read: write 0.5, not 0,5", s.err)
		}
		return nil, s.err
	}
	return curve, nil
}

// hasDecimalCommas looks for a comma between two whole numbers, in a text that
// separates its numbers in some other way or has too many for a Bézier.
func hasDecimalCommas(text string) bool {
	tight := false
	for i := 1; i+1 < len(text) && !tight; i++ {
		tight = text[i] == ',' && isDigit(rune(text[i-1])) && isDigit(rune(text[i+1]))
	}
	inner := strings.Trim(text, "; \t\r\n")
	return tight && !strings.Contains(text, ".") && (strings.ContainsAny(inner, "; ") || strings.Count(text, ",") > 3)
}

func (s *scanner) curve() Func {
	if s.punctuation("[") {
		curve := s.bezier()
		if !s.punctuation("]") {
			s.expected(`"]"`)
		}
		return curve
	}
	if s.atNumber() {
		return s.bezier()
	}
	start := s.pos
	name := s.word()
	if name == "" {
		s.expected("a curve")
		return nil
	}
	if s.take("(") {
		return s.function(name, start)
	}
	if s.next() == '(' {
		s.fail(s.pos, `no space may come before "("`)
	}
	words := []string{name}
	for word := s.word(); word != ""; word = s.word() {
		words = append(words, word)
	}
	name = strings.Join(words, " ")
	curve := curveNamed(name)
	if curve == nil {
		s.fail(start, "unknown curve "+quote(name)+suggest(name, curveNames()))
	}
	return curve
}

func (s *scanner) function(name string, start int) (curve Func) {
	switch strings.ToLower(name) {
	case "cubic-bezier":
		curve = s.bezier()
	case "steps":
		curve = s.steps()
	case "linear":
		curve = s.linear()
	default:
		s.fail(start, "unknown function "+quote(name)+suggest(name, []string{"cubic-bezier", "steps", "linear"}))
	}
	// In CSS the end of the text closes what is open.
	if !s.punctuation(")") && s.next() != endOfText {
		s.expected(`"," or ")"`)
	}
	return curve
}

func (s *scanner) bezier() Func {
	controls := []number{s.plainNumber()}
	for s.punctuation(",") {
		controls = append(controls, s.plainNumber())
	}
	if r := s.next(); len(controls) < 4 && r != endOfText && r != ')' && r != ']' {
		s.expected(`","`)
	}
	if len(controls) != 4 {
		s.fail(controls[0].pos, fmt.Sprintf("a Bézier takes 4 numbers, not %d", len(controls)))
		return nil
	}
	for _, x := range []number{controls[0], controls[2]} {
		if x.value < 0 || x.value > 1 {
			s.fail(x.pos, fmt.Sprintf("x is %g; it must be from 0 to 1", x.value))
		}
	}
	return CubicBezier(controls[0].value, controls[1].value, controls[2].value, controls[3].value)
}

func (s *scanner) steps() Func {
	count, jump := s.plainNumber(), JumpEnd
	if !count.integer || count.value < 1 {
		s.fail(count.pos, "the number of steps must be a whole number from 1 up")
	}
	if s.punctuation(",") {
		s.next()
		start := s.pos
		switch strings.ToLower(s.word()) {
		case "end", "jump-end":
		case "start", "jump-start":
			jump = JumpStart
		case "jump-none":
			jump = JumpNone
		case "jump-both":
			jump = JumpBoth
		default:
			s.pos = start
			s.expected("start, end, jump-none or jump-both")
		}
	}
	if jump == JumpNone && count.value < 2 {
		s.fail(count.pos, "jump-none needs at least 2 steps")
	}
	return Steps(int(min(count.value, math.MaxInt32)), jump)
}

func (s *scanner) linear() Func {
	start := s.pos
	points, stops := s.stop(nil), 1
	for ; s.punctuation(","); stops++ {
		points = s.stop(points)
	}
	if stops < 2 {
		s.fail(start, "linear() needs at least 2 stops")
	}
	if s.err != nil {
		return nil
	}
	fillTimes(points)
	return Piecewise(points...)
}

// stop appends one stop of linear(): a value with up to two percentages, which
// come together on either side of it. A time that is left out is NaN.
func (s *scanner) stop(points []Point) []Point {
	parts := []number{s.number()}
	for s.atNumber() {
		parts = append(parts, s.number())
	}
	value, times := parts[0], parts[1:]
	if value.percent {
		value, times = parts[len(parts)-1], parts[:len(parts)-1]
	}
	valid := !value.percent && len(times) <= 2
	for _, t := range times {
		valid = valid && t.percent
		points = append(points, Point{X: t.value / 100, Y: value.value})
	}
	if !valid {
		s.fail(parts[0].pos, "a stop is one number and at most two percentages")
	}
	if len(times) == 0 {
		points = append(points, Point{X: math.NaN(), Y: value.value})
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
