package ease

import (
	"strings"
	"unicode"

	"github.com/brio-anim/brio/internal/scan"
)

type spelling struct {
	name  string
	curve Func
}

var keywords = [...]spelling{
	{"linear", Linear}, {"ease", Ease}, {"ease-in", EaseIn}, {"ease-out", EaseOut},
	{"ease-in-out", EaseInOut}, {"step-start", StepStart}, {"step-end", StepEnd},
}

var singles = [...]spelling{
	{"linear", Linear},
	{"standard", Standard}, {"standard-accelerate", StandardAccelerate}, {"standard-decelerate", StandardDecelerate},
	{"emphasized", Emphasized}, {"emphasized-accelerate", EmphasizedAccelerate}, {"emphasized-decelerate", EmphasizedDecelerate},
}

var families = [...]struct {
	name           string
	in, out, inOut Func
}{
	{"quad", InQuad, OutQuad, InOutQuad},
	{"cubic", InCubic, OutCubic, InOutCubic},
	{"quart", InQuart, OutQuart, InOutQuart},
	{"quint", InQuint, OutQuint, InOutQuint},
	{"sine", InSine, OutSine, InOutSine},
	{"expo", InExpo, OutExpo, InOutExpo},
	{"circ", InCirc, OutCirc, InOutCirc},
	{"elastic", InElastic, OutElastic, InOutElastic},
	{"back", InBack, OutBack, InOutBack},
	{"bounce", InBounce, OutBounce, InOutBounce},
	{"square", InSquare, OutSquare, InOutSquare},
}

var directions = [...]string{"in", "out", "inout"}

// curveNamed returns the curve of that name, or nil.
func curveNamed(name string) Func {
	// CSS keywords need their words marked, by hyphens, underscores or capitals.
	for _, k := range keywords {
		if strings.EqualFold(name, k.name) || hyphenate(name) == k.name {
			return k.curve
		}
	}
	key := squash(name)
	for _, s := range singles {
		if key == squash(s.name) {
			return s.curve
		}
	}
	for _, f := range families {
		for i, direction := range directions {
			switch {
			case key != direction+f.name && key != f.name+direction:
			case hasGSAPsCurve(name, f.name, direction):
				return gsapName{family: f.name, direction: direction}.curve()
			default:
				return [...]Func{f.in, f.out, f.inOut}[i]
			}
		}
	}
	gsap, isGSAP := gsapNamed(name)
	if isGSAP && gsap.standsAlone {
		return gsap.curve()
	}
	return nil
}

// hasGSAPsCurve reports whether the owner of a spelling, which is of this family
// and direction, has GSAP's curve for it where this package may have another.
func hasGSAPsCurve(name, family, direction string) bool {
	name = strings.ToLower(name)
	switch {
	case family == "square" || strings.HasPrefix(name, "ease."): // Go's name, with its package.
		return false
	case name == family+"."+direction:
		return true
	case scan.Letters(name) == "ease"+direction+family: // The other curves of easings.net are this package's.
		return family == "elastic" || family == "bounce"
	}
	// Flutter's bounceOut is GSAP's too. Libraries disagree on what elasticOut and backInOut are.
	return family == "bounce" && squash(name) == family+direction
}

// hyphenate turns easeInOut and EASE_IN_OUT into ease-in-out.
func hyphenate(name string) string {
	var out strings.Builder
	afterLower := false
	for _, r := range strings.ReplaceAll(strings.TrimPrefix(name, "ease."), "_", "-") {
		if afterLower && unicode.IsUpper(r) {
			out.WriteByte('-')
		}
		out.WriteRune(unicode.ToLower(r))
		afterLower = unicode.IsLower(r)
	}
	return out.String()
}

// squash drops what spellings differ in: case, separators and a leading "ease".
func squash(name string) string {
	return strings.TrimPrefix(scan.Letters(name), "ease")
}
