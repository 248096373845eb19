package ease

import (
	"strings"
	"unicode"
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
	return nil
}

func curveNames() []string {
	var names []string
	for _, s := range append(keywords[:], singles[:]...) {
		names = append(names, s.name)
	}
	for _, f := range families {
		names = append(names, "ease-in-"+f.name, "ease-out-"+f.name, "ease-in-out-"+f.name)
	}
	return names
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
	return strings.TrimPrefix(letters(name), "ease")
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("-_. ", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// suggest words the nearest of the names as the end of an error.
func suggest(name string, names []string) string {
	const longest = 40 // No name is longer, and the comparison is quadratic.
	name = name[:min(len(name), longest)]
	best, least := "", 2*longest
	for _, candidate := range names {
		d := min(editDistance(letters(name), letters(candidate)), editDistance("ease"+letters(name), letters(candidate)))
		if d < least {
			best, least = candidate, d
		}
	}
	return `; the nearest is "` + best + `"`
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
