package path_test

import (
	"math"
	"testing"

	"github.com/brio-anim/brio/internal/path"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestABuilderCountsOnlyContoursThatAreDrawn(t *testing.T) {
	var b path.Builder
	b.MoveTo(pt(9, 9))
	b.MoveTo(pt(1, 1))
	tu.Equal(t, "after moves", b.Contours(), 0)
	b.LineTo(pt(4, 5))
	b.Close()
	b.Close()
	tu.Equal(t, "after closing", b.Contours(), 1)
	tu.Equal(t, "the pen", b.Pen(), pt(1, 1))
	b.LineTo(pt(1, 3))
	p, err := b.Path()
	tu.NoError(t, err)
	tu.Equal(t, "after drawing on", b.Contours(), 2)
	tu.Equal(t, "the path's contours", len(p.Contours()), 2)
	tu.Near(t, "length", p.Length(), 12, 1e-12)
}

func TestAnArcThatIsLeftOutStillEndsASmoothRun(t *testing.T) {
	samePath(t, "M0 0Q1 0 1 1A1 1 0 0 0 1 1T3 3", "M0 0Q1 0 1 1Q1 1 3 3")
}

// Path data cannot hold these numbers, but a binary format can.
func TestABuilderRefusesWhatIsNotFinite(t *testing.T) {
	for _, odd := range []float64{math.NaN(), math.Inf(1)} {
		for cause, draw := range map[string]func(b *path.Builder){
			"move":     func(b *path.Builder) { b.MoveTo(pt(odd, 0)) },
			"segment":  func(b *path.Builder) { b.QuadTo(pt(0, odd), pt(1, 1)) },
			"radii":    func(b *path.Builder) { b.ArcTo(path.Arc{Radii: pt(0, odd)}, pt(1, 1)) },
			"rotation": func(b *path.Builder) { b.ArcTo(path.Arc{Radii: pt(1, 1), Degrees: odd}, b.Pen()) },
		} {
			var b path.Builder
			draw(&b)
			b.LineTo(pt(2, 2))
			_, err := b.Path()
			tu.ErrorHas(t, err, cause)
		}
	}
}
