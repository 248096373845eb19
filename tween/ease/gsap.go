package ease

import (
	"fmt"
	"math"
	"strings"

	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/scan"
)

// gsapFamilies holds the In form of each of GSAP's curves, with its default arguments.
var gsapFamilies = [...]spelling{
	{"back", InBack}, {"bounce", gsapInBounce}, {"circ", InCirc}, {"cubic", InCubic},
	{"elastic", nil}, // Its default depends on the direction.
	{"expo", gsapInExpo}, {"linear", Linear},
	{"power0", Linear}, {"power1", InQuad}, {"power2", InCubic}, {"power3", InQuart}, {"power4", InQuint},
	{"quad", InQuad}, {"quart", InQuart}, {"quint", InQuint}, {"sine", InSine}, {"strong", InQuint},
}

func gsapInExpo(t float64) float64   { return pinned(t, gsapExpo) }
func gsapInBounce(t float64) float64 { return reversed(t, pennerBounce) }

func gsapFamily(name string) (in Func, found bool) {
	for _, family := range gsapFamilies {
		if family.name == name {
			return family.curve, true
		}
	}
	return nil, false
}

// gsapName is a name taken apart: Back.easeOut is the family "back" and the direction "out".
type gsapName struct {
	family, direction string
	// standsAlone is false for a name that needs brackets to be known as GSAP's.
	// A bare "cubic" eases out there, but in and out in D3.
	standsAlone bool
}

func gsapNamed(name string) (gsapName, bool) {
	key, configured := strings.CutSuffix(scan.Letters(name), "config")
	if key == "none" || key == "lineareasenone" || key == "power0easenone" || key == "power0none" {
		return gsapName{"linear", "in", true}, true
	}
	for _, f := range gsapFamilies {
		for _, direction := range directions {
			switch key {
			case f.name + direction, f.name + "ease" + direction:
				return gsapName{f.name, direction, !configured}, true
			}
		}
	}
	_, found := gsapFamily(key)
	return gsapName{key, "out", strings.HasPrefix(key, "power") && !configured}, found
}

// curve returns the curve with as many of its arguments as are given.
func (n gsapName) curve(arguments ...float64) Func {
	in, _ := gsapFamily(n.family)
	if n.family == "back" && len(arguments) > 0 {
		in = Back(arguments[0])
	}
	if n.family == "elastic" {
		settings := []float64{1, 0.3}
		if n.direction == "inout" {
			settings[1] = 0.45
		}
		copy(settings, arguments)
		in = gsapElastic(settings[0], settings[1])
	}
	switch n.direction {
	case "in":
		return in
	case "out":
		return Reverse(in)
	}
	return Mirror(in)
}

func (n gsapName) readArguments(s *scan.Scanner) Func {
	var numbers []scan.Number
	if s.Next() != ')' {
		numbers = readNumbers(s)
	}
	s.CloseCall()
	most, takes := 0, "no numbers"
	switch n.family {
	case "back":
		most, takes = 1, "one number, the overshoot"
	case "cubic":
		if len(numbers) == 4 { // As Flutter writes it.
			takes += `; a Bézier is "cubic-bezier(…)"`
		}
	case "elastic":
		most, takes = 2, "two numbers, the amplitude and the period"
	}
	var arguments []float64
	for i, number := range numbers {
		if i >= most {
			s.Fail(number.Pos, n.family+" takes "+takes)
			return nil
		}
		if n.family == "elastic" && number.Value <= 0 {
			s.Fail(number.Pos, fmt.Sprintf("the %s is %g; it must be above 0", []string{"amplitude", "period"}[i], number.Value))
		}
		arguments = append(arguments, number.Value)
	}
	return n.curve(arguments...)
}

// gsapElastic is [Elastic] with an amplitude. The phase keeps the end at 1.
// No phase can do that for an amplitude below 1, which lengthens the period instead.
func gsapElastic(amplitude, period float64) Func {
	period /= min(amplitude, 1)
	amplitude = max(amplitude, 1)
	phase := math.Asin(1 / amplitude)
	shape := func(t float64) float64 {
		return amplitude * expo(t) * math.Sin(phase-2*math.Pi*(1-t)/period)
	}
	return func(t float64) float64 { return num.Or(pinned(t, shape), 1) }
}

// gsapExpo blends the exponential with t⁶, so that it starts from exactly 0.
func gsapExpo(t float64) float64 { return t*expo(t) + (1-t)*quad(cubic(t)) }

// pennerBounce is the Out form that GSAP and easings.net have: a fall, then
// three hops that each take half the time of the one before.
func pennerBounce(t float64) float64 {
	const fall = 4. / 11
	hop := func(top, halfWidth float64) float64 { return 1 - quad(halfWidth/fall) + quad((t-top)/fall) }
	switch {
	case t < fall:
		return quad(t / fall)
	case t < 8./11:
		return hop(6./11, 2./11)
	case t < 10./11:
		return hop(9./11, 1./11)
	}
	return hop(10.5/11, 0.5/11)
}
