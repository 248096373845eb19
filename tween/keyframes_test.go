package tween_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
	"github.com/brio-anim/brio/tween/ease"
)

type key = tween.Key[float64]

func TestKeyframes(t *testing.T) {
	k, err := tween.NewKeyframes(tween.Lerp,
		key{At: sec, Value: 1, Ease: ease.InQuad}, key{At: 2 * sec, Value: 5, Hold: true},
		key{At: 3 * sec, Value: 7}, key{At: 4 * sec, Value: 9}, key{At: 4 * sec, Value: -1})
	tu.NoError(t, err)
	for elapsed, want := range map[time.Duration]float64{
		math.MinInt64: 1, 0: 1, 1500 * ms: 2, 3*sec - 1: 5, 3 * sec: 7, 3500 * ms: 8, 4 * sec: -1, tween.Never: -1,
	} {
		tu.Equal(t, elapsed.String(), k.At(elapsed), want)
	}
	tu.Equal(t, "End", k.End(), 4*sec)
	tu.Equal(t, "zero Keyframes", tween.Keyframes[int]{}.At(sec), 0)
}

func TestSplineIsSmoothThroughUnevenKeys(t *testing.T) {
	keys := []key{{}, {At: 100 * ms, Value: 4}, {At: sec, Value: -2}, {At: 1200 * ms, Value: 3, Hold: true}, {At: 2 * sec, Value: 3}, {At: 3 * sec}}
	k, err := tween.NewSpline(tween.Lerp, keys...)
	tu.NoError(t, err)
	const h = time.Microsecond
	for _, key := range keys[1 : len(keys)-1] {
		tu.Equal(t, "at a key", k.At(key.At), key.Value)
		before, after := key.Value-k.At(key.At-h), k.At(key.At+h)-key.Value
		tu.Near(t, fmt.Sprint("velocity after ", key.At), after/h.Seconds(), before/h.Seconds(), 0.01)
	}
	line, err := tween.NewSpline(tween.Lerp, key{}, key{At: sec, Value: 1}, key{At: 5 * sec, Value: 5})
	tu.NoError(t, err)
	tu.Near(t, "keys on a line", line.At(2*sec), 2, 1e-12)
}

func TestKeyframeErrors(t *testing.T) {
	for want, keys := range map[string][]key{
		"no keyframes":                        nil,
		"key 2: At is 1s, before key 1 at 2s": {{}, {At: 2 * sec}, {At: sec}},
		"key 0: At is -1s":                    {{At: -sec}},
		"key 1: Value is NaN":                 {{}, {At: sec, Value: math.NaN()}},
	} {
		_, err := tween.NewSpline(tween.Lerp, keys...)
		tu.ErrorHas(t, err, want)
	}
	_, err := tween.NewKeyframes(nil, key{})
	tu.ErrorHas(t, err, "lerp is nil")
	type nested struct{ points []tween.Point }
	_, err = tween.NewKeyframes(func(a, _ nested, _ float64) nested { return a }, tween.Key[nested]{Value: nested{[]tween.Point{{Y: math.Inf(1)}}}})
	tu.ErrorHas(t, err, "key 0", "+Inf")
}
