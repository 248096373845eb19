package oklab_test

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/brio-anim/brio/internal/oklab"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestWhiteAndThePrimaries(t *testing.T) {
	for c, want := range map[color.NRGBA][4]float64{
		{255, 255, 255, 255}: {1, 0, 0, 1},
		{255, 0, 0, 255}:     {0.62796, 0.22486, 0.12585, 1},
		{0, 255, 0, 255}:     {0.86644, -0.23389, 0.17950, 1},
		{0, 0, 255, 255}:     {0.45201, -0.03246, -0.31153, 1},
		{255, 0, 0, 51}:      {0.62796 / 5, 0.22486 / 5, 0.12585 / 5, 0.2},
	} {
		for i, got := range oklab.FromNRGBA(c) {
			tu.Near(t, fmt.Sprint("component ", i, " of ", c), got, want[i], 1e-5)
		}
	}
}

func TestEveryLevelConvertsBackToItself(t *testing.T) {
	for i := range 256 {
		level := uint8(i)
		for _, c := range []color.NRGBA{{level, level, level, 255}, {level, 0, 255, 255}, {3, level, 255 - level, 1}, {200, 1, level, max(1, level)}} {
			lab := oklab.FromNRGBA(c)
			tu.Equal(t, "there and back", oklab.ToNRGBA(lab[0], lab[1], lab[2], lab[3]), c)
		}
	}
}

func TestAnOvershootIsClamped(t *testing.T) {
	tu.Equal(t, "past white", oklab.ToNRGBA(3, 0, 0, 1.5), color.NRGBA{255, 255, 255, 255})
	tu.Equal(t, "past black", oklab.ToNRGBA(-1, 0, 0, 1), color.NRGBA{A: 255})
	tu.Equal(t, "past transparent", oklab.ToNRGBA(-0.1, 0, 0, -0.1), color.NRGBA{})
	tu.Equal(t, "a lightness of NaN", oklab.ToNRGBA(math.NaN(), 0, 0, 1), color.NRGBA{A: 255})
}
