package path_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/brio-anim/brio/internal/path"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func parsePath(t testing.TB, text string) path.Path {
	t.Helper()
	p, err := path.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return p
}

func gap(a, b path.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func samePath(t *testing.T, text, plain string) {
	t.Helper()
	got, want := parsePath(t, text).Contours(), parsePath(t, plain).Contours()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%q is\n%v, but %q is\n%v", text, got, plain, want)
	}
}

func TestShortFormsOfPathData(t *testing.T) {
	for short, plain := range map[string]string{
		"m1 2 3 4 5 6":                     "M1 2 L4 6 L9 12",
		"M1 2 3 4":                         "M1 2 L3 4",
		"M1 2h3 1v4H0V1":                   "M1 2 L4 2 L5 2 L5 6 L0 6 L0 1",
		"M1.5.5-1-.5+2+3.":                 "M1.5 0.5 L-1 -0.5 L2 3",
		"M1e2 1E-1L.5e+1.5":                "M100 0.1 L5 0.5",
		"M1 , 2,3\t4,L5 6":                 "M1 2 L3 4 L5 6",
		"M1 1c1 0 2 1 2 2s1 2 2 2 1 1 2 0": "M1 1 C2 1 3 2 3 3 C3 4 4 5 5 5 C6 5 6 6 7 5",
		"M1 1q1 0 1 1t1 1T5 5":             "M1 1 Q2 1 2 2 Q2 3 3 3 Q4 3 5 5",
		"M0 0Q1 0 1 1S2 2 3 1T5 5":         "M0 0 Q1 0 1 1 C1 1 2 2 3 1 Q3 1 5 5",
		"M0 0C1 0 2 1 2 2zS1 1 2 0":        "M0 0 C1 0 2 1 2 2 Z M0 0 C0 0 1 1 2 0",
		"M2 2a1 1 0 011 1 1 1 0 10.5.5":    "M2 2 A1 1 0 0 1 3 3 A1 1 0 1 0 3.5 3.5",
		"M0 0A-2 -2 0 0 1 1 1":             "M0 0 A2 2 0 0 1 1 1",
		"M0 0A0 5 0 0 1 3 4":               "M0 0 L3 4",
		"M0 0h1A5 5 0 1 1 1 0":             "M0 0 L1 0",
		"M5 5h1v1zl2 2zzm1 1h1":            "M5 5 L6 5 L6 6 Z M5 5 L7 7 Z M6 6 L7 6",
		"M9 9M1 1h1M7 7":                   "M1 1 L2 1",
		" none ":                           "",
	} {
		samePath(t, short, plain)
	}
}

func TestPathDataAsItIsPasted(t *testing.T) {
	for _, text := range []string{
		"\n\tM1 2\r\n\tL3 4\n", "\uFEFFM1\u00A02 L3 4\u200B", `"M1 2 L3 4"`, "\uFEFF" + `d="M1 2 L3 4"`, `d = 'M1 2 L3 4'`,
		`d=“M1 2 L3 4”`, `d="M1 2&#xD;&#10;L3 4"`, `d={"M1 2 L3 4"}`, "M1&#9;2&#x0a;L3 4", `"M1 2\nL3 4"`, `android:pathData="M1,2 L3,4"`,
		`path("M1 2 L3 4")`, "offset-path: path( 'M1 2 \\\nL3 4' );", `clip-path: path(evenodd, "M1 2 L3 4");`,
		`<path id="m5" class="" d="M1 2 L3 4" fill='none'/>`,
	} {
		samePath(t, text, "M1 2L3 4")
	}
}

var badPaths = map[string]string{
	"L1 1":                           "0: expected a move, M or m, to begin the path, found 'L'",
	"M1":                             "2: expected a number for M, found the end",
	"M1 1 c1 2 3 4 5 L":              "16: expected a number for c, found 'L'",
	"M1 1 X2":                        "5: expected a command letter, found 'X'",
	"M1 1z 2 2":                      "6: expected a command letter, found '2'",
	"M1 1Lz":                         "5: expected a number for L, found 'z'",
	"M,1 1":                          "1: expected a number",
	"M1,,1":                          "3: expected a number",
	"M1 1,":                          "5: expected more after the comma",
	"M1 −1":                          "3: expected a number for M, found '−'",
	"M1&#49;":                        "2: expected a number for M, found '&'",
	"M1&#10 1":                       "2: expected a number for M, found '&'",
	`M1\q1`:                          `2: expected a number for M, found '\\'`,
	"M1 .":                           "4: expected a number",
	"M1e 1":                          "3: expected the digits of an exponent",
	"M1 1e999":                       "3: the number is too large",
	"M0 0h1e300":                     "5: the segment is too long",
	"m1e308 0m1e308 0":               "9: the move goes too far",
	"M0 0a1 1 0 2 1 1 1":             "11: expected an arc's flag, 0 or 1, found '2'",
	`d="M1 1 L2"`:                    "10: expected a number for L",
	`d="M1 1`:                        "2: the quote has no partner",
	`id="M1 1"`:                      "3: the quotes are not those of",
	`<path d="M1 1"/><path d="M2"/>`: "25: a second path",
	`<svg><path d="M1 1"/></svg>`:    `0: "<svg" is not supported`,
	`d="M1 1" transform="scale(2)"`:  `9: "transform=" is not supported`,
}

func TestPathErrorsGiveOffsetAndCause(t *testing.T) {
	for text, want := range badPaths {
		_, err := path.Parse(text)
		tu.ErrorHas(t, err, "offset "+want)
	}
}

func TestParsedArcs(t *testing.T) {
	const ellipse = 96.88448220547676 // the perimeter for radii of 20 and 10
	side := 10 - 10/math.Sqrt2
	for text, want := range map[string]struct {
		length float64
		middle path.Point
	}{
		"M0 0A10 10 0 0 1 10 10":             {5 * math.Pi, pt(10-side, side)},
		"M0 0A10 10 0 0 0 10 10":             {5 * math.Pi, pt(side, 10-side)},
		"M0 0A10 10 0 1 1 10 10":             {15 * math.Pi, pt(20-side, side-10)},
		"M0 0A10 10 0 1 0 10 10":             {15 * math.Pi, pt(side-10, 20-side)},
		"M0 0A1 1 0 0 1 20 0":                {10 * math.Pi, pt(10, -10)},
		"M0 0A1e-320 1e-320 0 0 1 20 0":      {10 * math.Pi, pt(10, -10)},
		"M0 0A1e30 1e30 0 0 1 20 0":          {20, pt(10, 0)},
		"M0 0A2 1 0 0 1 40 0":                {ellipse / 2, pt(20, -10)},
		"M0 0A20 10 90 0 1 20 0":             {ellipse / 2, pt(10, -20)},
		"M0 0A20 10 36.8698976458 0 1 32 24": {ellipse / 2, pt(22, 4)},
	} {
		p := parsePath(t, text)
		middle, _ := p.At(0.5)
		tu.Near(t, text+": length", p.Length(), want.length, 1e-4)
		tu.Near(t, text+": error at the middle", gap(middle, want.middle), 0, 1e-4)
	}
}

func TestAMoveHasNoLength(t *testing.T) {
	p := parsePath(t, "M9 9 M0 0h10 M100 100v30 M7 7")
	tu.Equal(t, "length", p.Length(), 40)
	for progress, want := range map[float64]path.Point{-1: pt(0, 0), 0.2: pt(8, 0), 0.5: pt(100, 110), 2: pt(100, 130)} {
		place, _ := p.At(progress)
		tu.Near(t, fmt.Sprint("error at ", progress), gap(place, want), 0, 1e-9)
	}
	place, _ := parsePath(t, "M3 4").At(0.5)
	tu.Equal(t, "a lone move", place, pt(3, 4))
}

func onCubic(c path.Cubic, u float64) (p path.Point) {
	v := 1 - u
	for i, weight := range []float64{v * v * v, 3 * v * v * u, 3 * v * u * u, u * u * u} {
		p = pt(p.X+weight*c[i].X, p.Y+weight*c[i].Y)
	}
	return p
}

// Small whole numbers make many cusps, and curves that double back along a line.
func TestParsedCurvesAgreeWithAFinePolyline(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		text, tolerance := "M0 0C", 2e-5
		for j := range 6 {
			text += fmt.Sprint(" ", (random.IntN(9)-4)*max(i%2, j%2))
		}
		if i%5 == 0 {
			text, tolerance = fmt.Sprintf("M0 0A%d 3 %d %d %d 4 1", 1+random.IntN(9), i, i%2, i/2%2), 5e-4
		}
		p := parsePath(t, text)
		const steps = 2000
		var last path.Point
		length := 0.0
		for _, cubic := range p.Contours()[0].Cubics {
			for step := range steps {
				next := onCubic(cubic, float64(step+1)/steps)
				length += gap(last, next)
				last = next
				if step%97 == 0 {
					place, _ := p.At(length / p.Length())
					tu.Near(t, text+": error of At", gap(place, next), 0, tolerance*p.Length())
				}
			}
		}
		tu.Near(t, text+": length", p.Length(), length, tolerance*length)
		tu.NoAllocs(t, "At", func() { p.At(0.3) })
	}
}

func TestContoursOfABuiltPath(t *testing.T) {
	p, err := path.New(pt(10, 0), path.ArcAround(pt(0, 0), -2*math.Pi), path.ArcAround(pt(0, 0), 0), path.ArcAround(pt(0, 0), 1e30))
	tu.NoError(t, err)
	cubics := p.Contours()[0].Cubics
	tu.Near(t, "a quarter of the way", gap(cubics[0][3], pt(0, -10)), 0, 1e-9)
	for _, cubic := range cubics[:4000] {
		tu.Near(t, "radius", gap(onCubic(cubic, 0.2), pt(0, 0)), 10, 0.003)
	}
}

func TestLongPathData(t *testing.T) {
	_, err := path.Parse("M0 0" + strings.Repeat(" ", 16<<20))
	tu.ErrorHas(t, err, "limit of 16 MiB")

	for _, part := range []string{"l1.25-3.5", "c9 9-9 9 0 0", "a9 1 0 011 1", "m1 1z"} {
		bytes := func(n int) float64 {
			text := "M0 0" + strings.Repeat(part, n)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			parsePath(t, text)
			runtime.ReadMemStats(&after)
			return float64(after.TotalAlloc - before.TotalAlloc)
		}
		tu.Near(t, part+": growth of memory", bytes(30_000)/bytes(3000), 10, 4)
	}
}

func FuzzParsePath(f *testing.F) {
	for text := range badPaths {
		f.Add(text)
	}
	f.Add("M1.5.5h2v-1e1c1 0 2 1 2 2s1 2 2 2q1 0 1 1t1 1a2 1 30 011 1zm1 1 2 2")
	f.Add("M1e150 0A1e-200 1e200 1e300 1 0 0 1e-300C1e-170 0 0 1e-170 0 0z")
	f.Add(`clip-path: path(evenodd, "M1 2&#10;L3 4");`)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := path.Parse(text)
		if err != nil {
			var offset int
			_, scanErr := fmt.Sscanf(err.Error(), "path data at offset %d:", &offset)
			tu.NoError(t, scanErr)
			tu.Equal(t, "the offset is in the text", offset >= 0 && offset <= len(text), true)
			return
		}
		for _, progress := range []float64{0, 1e-9, 0.3, 0.5, 0.999, 1} {
			place, heading := p.At(progress)
			tu.Finite(t, "At", place.X, place.Y, heading, p.Length())
		}
		for _, contour := range p.Contours() {
			pen := contour.Cubics[0][0]
			for _, c := range contour.Cubics {
				tu.Finite(t, "a cubic", c[1].X, c[1].Y, c[2].X, c[2].Y, c[3].X, c[3].Y)
				tu.Equal(t, "a cubic's start", c[0], pen)
				pen = c[3]
			}
			tu.Equal(t, "a closed contour has a gap", contour.Closed && pen != contour.Cubics[0][0], false)
		}
		if !strings.ContainsAny(text, "\"'`“”‘’") {
			tu.Equal(t, "the length in an attribute", parsePath(t, `d="`+text+`"`).Length(), p.Length())
		}
	})
}
