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
		switch key {
		case "in" + f.name, f.name + "in":
			return f.in
		case "out" + f.name, f.name + "out":
			return f.out
		case "inout" + f.name, f.name + "inout":
			return f.inOut
		}
	}
	gsap, isGSAP := gsapNamed(name)
	if isGSAP && gsap.standsAlone {
		return gsap.curve()
	}
	return nil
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
