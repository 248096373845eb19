package shape

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// scribble has small whole numbers, so it is full of dots, cusps, shared edges and crossings.
func scribble(random *rand.Rand) string {
	data := ""
	for range random.IntN(5) {
		data += fmt.Sprint("M", random.IntN(5), " ", random.IntN(5))
		for range random.IntN(6) {
			kind := random.IntN(3)
			data += string("LQC"[kind])
			for range 2 * (kind + 1) {
				data += fmt.Sprint(" ", random.IntN(5))
			}
		}
		data += []string{"", "z"}[random.IntN(2)]
	}
	return data
}

func eachStep(s Shape, how look, yield func(step)) {
	v := s.view(how)
	for i := range v.count() {
		p := v.pose(i)
		p.steps(yield)
	}
}

func TestAnyTwoPathsMorph(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		from, to := scribble(random), scribble(random)
		m := NewMorph(Must(Parse(from, "0 0 4 4")), Must(Parse(to, "")).EvenOdd())
		for _, progress := range []float32{-0.2, 0.3, 0.8, 1.2} {
			for how := range looks {
				what := fmt.Sprintf("%q to %q at %v", from, to, progress)
				var pen point
				eachStep(m.At(progress), how, func(s step) {
					if !s.first {
						tu.Near(t, what+": a gap", s.p[0].Minus(pen).Length(), 0, 1e-5)
					}
					pen = s.p[3]
					tu.Near(t, what+": distance from the centre", s.at(0.5).Length(), 0, 2)
				})
			}
		}
	}
}

func mixDepth(o origin) int {
	if o.mix == nil {
		return 0
	}
	return 1 + max(mixDepth(o.mix.from), mixDepth(o.mix.to))
}

func TestEndlessInterruptionsDoNotPileUp(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	var shown Shape
	for range 100 {
		// Joints that are too blunt to be paired as corners, and in new places each time.
		blob := "M"
		for angle := random.Float64(); angle < 2*math.Pi; angle += 0.1 + 0.2*random.Float64() {
			blob += fmt.Sprint(2+2*math.Cos(angle), " ", 2+2*math.Sin(angle), " ")
		}
		shown = NewMorph(shown, Must(Parse(blob+"z", "0 0 4 4"))).At(0.05 + 0.3*random.Float32())
		if depth := mixDepth(shown.still().layers[own][0].contours[0].origin); depth > 8 {
			t.Fatalf("origins are mixed %d deep", depth)
		}
		for how := range looks {
			curves := 0
			eachStep(shown, how, func(step) { curves++ })
			if curves > 600 {
				t.Fatalf("%d curves", curves)
			}
		}
	}
}
