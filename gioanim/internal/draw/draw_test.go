package draw_test

import (
	"image"
	"math"
	"testing"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/draw"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestPlacementScalesThenRotatesThenOffsets(t *testing.T) {
	double, topLeft, right := f32.Pt(1, 1), f32.Pt(-0.5, -0.5), f32.Pt(100, 0)
	for name, c := range map[string]struct {
		placement draw.Placement
		corner    f32.Point
	}{
		"none":             {draw.Placement{}, f32.Pt(40, 20)},
		"about the centre": {draw.Placement{Growth: double}, f32.Pt(60, 30)},
		"about a corner":   {draw.Placement{Growth: double, Pivot: topLeft}, f32.Pt(80, 40)},
		"a turn alone":     {draw.Placement{Angle: math.Pi}, f32.Pt(0, 0)},
		"all three":        {draw.Placement{Growth: f32.Pt(1, 0), Angle: math.Pi / 2, Pivot: topLeft, Offset: right}, f32.Pt(80, 80)},
	} {
		matrix, ok := c.placement.Matrix(image.Pt(40, 20))
		tu.Equal(t, name+": can be drawn", ok, true)
		tu.Equal(t, name+": far corner", matrix.Transform(f32.Pt(40, 20)).Round(), c.corner.Round())
	}
}

func TestPlacementRefusesWhatGioCannotInvert(t *testing.T) {
	for _, p := range []draw.Placement{
		{Growth: f32.Pt(-1, 0)}, {Growth: f32.Pt(1e10, 1e10)}, {Angle: float32(math.NaN())}, {Offset: f32.Pt(0, float32(math.Inf(1)))},
	} {
		if matrix, ok := p.Matrix(image.Pt(40, 20)); ok || matrix != f32.AffineId() {
			t.Errorf("%+v gives %v, %v", p, matrix, ok)
		}
	}
}

func TestWithSizeKeepsTheBaselineFromTheTop(t *testing.T) {
	got := draw.WithSize(layout.Dimensions{Size: image.Pt(10, 30), Baseline: 5}, image.Pt(20, 50))
	tu.Equal(t, "dimensions", got, layout.Dimensions{Size: image.Pt(20, 50), Baseline: 25})
}
