package gioanim_test

import (
	"fmt"
	"testing"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestValuesForgetUnusedKeys(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var widths gioanim.Values[int, gioanim.Float]
		keys, target, got := []int{1, 2}, float32(10), [3]float32{}
		s.show(func(gtx layout.Context) {
			for _, key := range keys {
				widths.Of(gtx.Disabled(), key)
				got[key] = widths.Of(gtx, key).To(gtx, target, linear)
			}
		})
		keys = keys[:1]
		s.Frame()
		keys, target = keys[:2], 20
		s.Frame()
		tu.Equal(t, "the key that stayed, and the one that came back", got, [3]float32{0, 10, 20})
	})
}

func TestValuesDoNotAllocateAsKeysPass(t *testing.T) {
	var (
		widths gioanim.Values[int, gioanim.Float]
		first  int
	)
	s := sceneStage()
	s.show(func(gtx layout.Context) {
		first++
		widths.Of(gtx, first).To(gtx, 1, linear)
		widths.Of(gtx, first+1).To(gtx, 1, linear)
	})
	s.Frame()
	tu.NoAllocs(t, "a frame", s.Frame)
}

func TestFloatsGrowAndShrinkWithTheirLength(t *testing.T) {
	var (
		bars gioanim.Floats
		got  []float32
	)
	s, targets := sceneStage(), []float32{10, 20}
	s.show(func(gtx layout.Context) { got = bars.To(gtx, targets, linear) })
	check := func(want string) {
		t.Helper()
		tu.Equal(t, "the numbers and the length", fmt.Sprintf("%.1f %.1f %v", got, bars.Len(), bars.Moving()), want)
	}
	check("[10.0 20.0] 2.0 false")
	for _, c := range []struct {
		targets      []float32
		halfway, end string
	}{
		{[]float32{20, 20, 40, 0}, "[15.0 20.0 20.0 0.0] 3.0 true", "[20.0 20.0 40.0 0.0] 4.0 false"},
		{[]float32{20}, "[20.0 10.0 20.0] 2.5 true", "[20.0] 1.0 false"},
	} {
		targets = c.targets
		s.Frame()
		s.Run(500 * ms)
		check(c.halfway)
		tu.NoAllocs(t, "a frame", s.Frame)
		s.RunUntilIdle(t)
		check(c.end)
	}
}

func TestValuesAreForgottenInAFrameThatAsksForNone(t *testing.T) {
	bothWays(t, func(t *testing.T, s *stage) {
		var counts gioanim.Values[int, int]
		shown, count := true, 0
		s.show(func(gtx layout.Context) {
			if shown {
				*counts.Of(gtx, 7)++
				count = *counts.Of(gtx, 7)
			}
		})
		for _, shown = range []bool{true, false, true, true} {
			s.Frame()
		}
		want := 2
		if s.scene == nil {
			want = 4
		}
		tu.Equal(t, "the frames that it remembers", count, want)
	})
}

func TestValuesLastFromOutsideASceneIntoIt(t *testing.T) {
	var counts gioanim.Values[int, int]
	s, inside := sceneAt(60), false
	s.Show(func(gtx layout.Context) layout.Dimensions {
		if !inside {
			*counts.Of(gtx, 7)++
		}
		return s.scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			if inside {
				tu.Equal(t, "the frames that it remembers", *counts.Of(gtx, 7), 2)
			}
			return layout.Dimensions{}
		})
	})
	s.Frame()
	inside = true
	s.Frame()
}
