package outline

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/brio-anim/brio/internal/path"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const fine = 1e-3

func flat(t *testing.T, data string) *Path {
	t.Helper()
	parsed, err := path.Parse(data)
	tu.NoError(t, err)
	p := new(Path)
	for _, c := range parsed.Contours() {
		p.MoveTo(c.Cubics[0][0])
		for _, k := range c.Cubics {
			p.CubeTo(k[1], k[2], k[3], fine)
		}
		if c.Closed {
			p.Close()
		}
	}
	return p
}

func eachLine(p *Path, sealed bool, yield func(a, b Point)) {
	for i := range p.Len() {
		points, _ := p.Contour(i)
		for j, b := range points[1:] {
			yield(points[j], b)
		}
		if sealed {
			yield(points[len(points)-1], points[0])
		}
	}
}

// winding is positive inside a clockwise polygon.
func winding(p *Path, at Point) (n int) {
	eachLine(p, true, func(a, b Point) {
		if (a.Y <= at.Y) != (b.Y <= at.Y) && a.X+(b.X-a.X)*(at.Y-a.Y)/(b.Y-a.Y) > at.X {
			n += int(math.Copysign(1, b.Y-a.Y))
		}
	})
	return n
}

// covered returns the area that a non-zero fill paints.
func covered(p *Path) (area float64) {
	var resolved Path
	new(Sweeper).Resolve(&resolved, p, NonZero)
	eachLine(&resolved, true, func(a, b Point) { area += a.Cross(b) / 2 })
	return area
}

// scribble is on a coarse grid half of the time, so that edges and corners coincide.
func scribble(random *rand.Rand) *Path {
	p, coarse := new(Path), random.IntN(2) == 0
	point := func() Point {
		if coarse {
			return path.Pt(float64(random.IntN(5)*2), float64(random.IntN(5)*2))
		}
		return path.Pt(random.Float64()*8, random.Float64()*8)
	}
	for range 1 + random.IntN(3) {
		p.MoveTo(point())
		for range 1 + random.IntN(6) {
			if random.IntN(4) == 0 {
				p.CubeTo(point(), point(), point(), 0.02)
			} else {
				p.LineTo(point())
			}
		}
		if random.IntN(2) == 0 {
			p.Close()
		}
	}
	return p
}

func TestASweepCoversEachPointOfItsResultOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var s Sweeper
	for round := range 1500 {
		a, b, op, rules := scribble(random), scribble(random), Op(round%4), [2]Rule{Rule(round / 4 % 2), Rule(round / 8 % 2)}
		var got Path
		tu.Equal(t, "finished", s.Combine(&got, op, a, rules[0], b, rules[1]), true)
		for range 60 {
			at := path.Pt(random.Float64()*8, random.Float64()*8)
			inside := func(p *Path, rule Rule) bool { return []int{winding(p, at), winding(p, at) % 2}[rule] != 0 }
			inA, inB := inside(a, rules[0]), inside(b, rules[1])
			want := []bool{inA || inB, inA && inB, inA && !inB, inA != inB}[op]
			if n := winding(&got, at); n < 0 || n > 1 || (n == 1) != want {
				t.Fatalf("round %d: the winding at %v is %d; inside is %v", round, at, n, want)
			}
		}
	}
}

func TestASweepLeavesNoSliversAndKnowsWhenToStop(t *testing.T) {
	ring := flat(t, "M12 2a10 10 0 010 20 10 10 0 010-20z")
	var s Sweeper
	var got Path
	s.Combine(&got, Difference, ring, NonZero, ring, NonZero)
	tu.Equal(t, "contours of a shape less itself", got.Len(), 0)
	s.Budget = 10
	tu.Equal(t, "finished on a small budget", s.Resolve(&got, ring, EvenOdd), false)
	s.Budget = 0
	ring.LineTo(path.Pt(math.NaN(), 0))
	tu.Equal(t, "finished with NaN", s.Resolve(&got, ring, EvenOdd), false)
}

func TestARoundStrokeCoversWhatIsNearItsLine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var s Stroker
	for round := range 1000 {
		line, radius := scribble(random), []float64{0.2, 1, 4}[round%3]
		var got Path
		s.Stroke(&got, line, Style{Width: 2 * radius, Cap: RoundCap, Join: RoundJoin}, fine)
		for range 60 {
			at, distance := path.Pt(random.Float64()*12-2, random.Float64()*12-2), math.Inf(1)
			eachLine(line, false, func(a, b Point) {
				part := min(max(at.Minus(a).Dot(b.Minus(a))/(b.Minus(a).Squared()+1e-30), 0), 1)
				distance = min(distance, a.Toward(b, part).Minus(at).Length())
			})
			if n := winding(&got, at); math.Abs(distance-radius) > 2*fine && (n < 0 || (n > 0) != (distance < radius)) {
				t.Fatalf("round %d: the winding is %d at %.3f from a line of radius %v", round, n, distance, radius)
			}
		}
	}
}

func TestStrokesCoverTheirAreas(t *testing.T) {
	const line, corner, box = "M0 0h10", "M0 0h10v10", "M0 0h10v10H0z"
	for _, c := range []struct {
		data  string
		style Style
		area  float64
	}{
		{line, Style{}, 20},
		{line, Style{Cap: SquareCap}, 24},
		{line, Style{Cap: RoundCap}, 20 + math.Pi},
		{"M1 1z", Style{}, 0},
		{"M1 1z", Style{Cap: SquareCap}, 4},
		{"M1 1h0", Style{Cap: RoundCap, Dashes: []float64{1}}, math.Pi},
		{corner, Style{}, 40},
		{corner, Style{MiterLimit: 1.42}, 40},
		{corner, Style{MiterLimit: 1.41}, 39.5},
		{corner, Style{Join: BevelJoin}, 39.5},
		{corner, Style{Join: RoundJoin}, 39 + math.Pi/4},
		{"M0 0h10H5", Style{}, 20},
		{"M0 0C8 0 8 0 0 0", Style{Join: BevelJoin}, 12 + math.Pi/2}, // A cusp is round.
		{"M0 0a.2.2 0 01.4 0", Style{}, (1.2*1.2 + 0.8*0.8) * math.Pi / 2},
		{"M0 0h1.8l-.9 1.559z", Style{}, 12}, // The pen covers the middle from every side.
		{box, Style{}, 80},
		{"M0 0h1v1H0z", Style{}, 9},
		{line, Style{Dashes: []float64{3, 1}}, 16},
		{line, Style{Dashes: []float64{3}}, 12},
		{line, Style{Dashes: []float64{3}, DashOffset: 4}, 10},
		{line, Style{Dashes: []float64{3, 1}, DashOffset: -1}, 14},
		{line, Style{Dashes: []float64{3, -1}}, 20},
		{line, Style{Dashes: []float64{1e-9}}, 20},
		{line, Style{Dashes: []float64{0, 4}, Cap: RoundCap}, 3 * math.Pi},
		{box, Style{Dashes: []float64{4, 6}, DashOffset: 2}, 32}, // Each corner has its miter.
		{box, Style{Dashes: []float64{4, 6}}, 32},
		{box, Style{Dashes: []float64{50, 1}}, 80},
	} {
		var got Path
		c.style.Width = 2
		new(Stroker).Stroke(&got, flat(t, c.data), c.style, fine)
		tu.Near(t, fmt.Sprintf("%s, %+v", c.data, c.style), covered(&got), c.area, 0.05)
	}
}

func TestATurnRightBackIsCoveredOnce(t *testing.T) {
	// Gio adds up coverage, so an edge that is drawn twice is jagged.
	var got Path
	new(Stroker).Stroke(&got, flat(t, "M0 0h10H5"), Style{Width: 2, Join: RoundJoin}, fine)
	tu.Equal(t, "the winding past the turn", winding(&got, path.Pt(10.5, 0.1)), 1)
	got.Reset()
	new(Stroker).Stroke(&got, flat(t, "M0 0h10h-.0002h5"), Style{Width: 2, Join: RoundJoin}, fine)
	tu.Equal(t, "the winding beside a backward speck", winding(&got, path.Pt(10.5, 0.1)), 1)
}

func TestPartsAreMeasuredAlongTheContours(t *testing.T) {
	two := flat(t, "M0 0h10v10H0z M20 0h10")
	tu.Equal(t, "length", two.Length(), 50)
	for want, cut := range map[string]func(p *Path){
		"[{0 5} {0 0}] false [{20 0} {22 0}] false ": func(p *Path) { p.AppendPart(two, 35, 42) },
		"[{0 5} {0 0} {3 0}] false ":                 func(p *Path) { p.AppendContourPart(two, 0, 35, 43) },
		"[{0 0} {10 0} {10 10} {0 10} {0 0}] true ":  func(p *Path) { p.AppendPart(two, -1, 40) },
		"[{25 0} {30 0}] false ":                     func(p *Path) { p.AppendContourPart(two, 1, 5, 12) },
		"":                                           func(p *Path) { p.AppendPart(two, 7, 7) },
	} {
		var part Path
		cut(&part)
		got := ""
		for i := range part.Len() {
			points, closed := part.Contour(i)
			got += fmt.Sprint(points, closed, " ")
		}
		tu.Equal(t, "the part", got, want)
	}
	tu.Near(t, "a circle", flat(t, "M12 2a10 10 0 010 20 10 10 0 010-20z").Length(), 20*math.Pi, 0.02)
}

func TestMatricesComposeInOrder(t *testing.T) {
	m := Scale(2, 3).Then(Rotate(math.Pi / 2)).Then(Translate(10, 20))
	tu.Near(t, "the image's error", m.Apply(path.Pt(1, 1)).Minus(path.Pt(7, 22)).Length(), 0, 1e-12)
	tu.Near(t, "the inverse's error", m.Inverse().Apply(path.Pt(7, 22)).Minus(path.Pt(1, 1)).Length(), 0, 1e-12)
	tu.Near(t, "stretch", m.Stretch(), 3, 1e-12)
}

func TestSteadyUseAllocatesNothing(t *testing.T) {
	line := scribble(rand.New(rand.NewPCG(5, 6)))
	var (
		part, ink, rest Path
		stroker         Stroker
		sweeper         Sweeper
	)
	tu.Equal(t, "allocations", testing.AllocsPerRun(5, func() {
		part.Reset()
		ink.Reset()
		rest.Reset()
		part.AppendPart(line, 1, 20)
		stroker.Stroke(&ink, &part, Style{Width: 1, Cap: RoundCap}, 0.01)
		sweeper.Resolve(&rest, &ink, EvenOdd)
	}), 0)
}
