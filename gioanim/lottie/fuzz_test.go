package lottie_test

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/lottie"
)

// FuzzFile changes a file's bytes, and also puts a number in place of some of its own, which keeps it valid JSON.
func FuzzFile(f *testing.F) {
	for i, name := range features(f) {
		f.Add([]byte(read(f, name)), uint64(0), uint8(0), 0.0, float32(0.5))
		f.Add([]byte(read(f, name)), uint64(i), uint8(9), []float64{0, -1, 1e9, 1e-9, 3}[i%5], float32(0.3))
	}
	f.Add(zipped(f, "manifest.json", manifest, "a/one.json", file("", slider)), uint64(0), uint8(0), 0.0, float32(0))
	numbers := regexp.MustCompile(`-?\d[\d.]*`)
	f.Fuzz(func(t *testing.T, data []byte, seed uint64, rarity uint8, number float64, progress float32) {
		if rarity > 0 && !math.IsNaN(number) {
			data = numbers.ReplaceAllFunc(data, func(old []byte) []byte {
				if seed = seed*6364136223846793005 + 1442695040888963407; (seed>>33)%uint64(rarity) != 0 {
					return old
				}
				return strconv.AppendFloat(nil, number*[...]float64{1, 1, -1, 1e6, 1e-6}[(seed>>50)%5], 'g', -1, 64)
			})
		}
		a, err := lottie.Parse(data)
		if refusal := new(lottie.UnsupportedError); errors.As(err, &refusal) {
			a = refusal.Animation
		} else if err != nil {
			return
		}
		p, ops := lottie.Player{Animation: a, Loop: seed%2 == 0}, new(op.Ops)
		for _, at := range []float32{progress, 1 - progress} {
			gtx := contextOf(ops, 64)
			p.SetProgress(gtx, at)
			p.Layout(gtx)
			if slices.ContainsFunc(p.Drawn(), func(v float64) bool { return !(math.Abs(v) <= math.MaxFloat32) }) {
				t.Fatalf("at %v a number is not finite, in\n%s", at, data)
			}
		}
		if p.Play(contextOf(ops, 64)); !p.Playing() {
			t.Fatalf("it has no timeline:\n%s", data)
		}
	})
}
