package bench

import (
	"fmt"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

// alone runs work that has no peer.
func alone(b *testing.B, name string, work func(n int) float64) {
	b.Run(name+"/impl=brio", func(b *testing.B) {
		b.ReportAllocs()
		sink = work(b.N)
	})
}

func somewhereIn(length time.Duration, i int) time.Duration {
	return time.Duration(times[i%len(times)] * float64(length))
}

func BenchmarkTimeline(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		targets := make([]float64, size)
		build := func() tween.Timeline {
			clips := make([]tween.Clip, size)
			for i := range clips {
				clips[i] = tween.Float[float64]{To: 1, Timing: tween.Timing{Duration: time.Second}}.Track(&targets[i])
			}
			timeline, err := tween.NewTimeline(tween.Stagger{Within: time.Second}.Of(clips...))
			tu.NoError(b, err)
			return timeline
		}
		alone(b, fmt.Sprint("build/n=", size), func(n int) (sum float64) {
			for range n {
				sum += build().End().Seconds()
			}
			return sum
		})
		timeline := build()
		alone(b, fmt.Sprint("sample/n=", size), func(n int) float64 {
			for i := range n {
				timeline.Sample(somewhereIn(timeline.End(), i))
			}
			return targets[0]
		})
	}
}

func BenchmarkKeyframes(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		keys := make([]tween.Key[float64], size)
		for i := range keys {
			keys[i] = tween.Key[float64]{At: time.Duration(i) * ms, Value: float64(i)}
		}
		keyframes, err := tween.NewKeyframes(tween.Lerp, keys...)
		tu.NoError(b, err)
		alone(b, fmt.Sprint("n=", size), func(n int) (sum float64) {
			for i := range n {
				sum += keyframes.At(somewhereIn(keyframes.End(), i))
			}
			return sum
		})
	}
}
