package lottie_test

import (
	"image"
	"image/draw"
	"image/png"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func features(t testing.TB) []string {
	names, err := filepath.Glob("testdata/features/*.json")
	tu.NoError(t, err)
	tu.Equal(t, "that there are files", len(names) > 0, true)
	return names
}

// The PNG beside each file is Chromium's picture of it on white, by the SVG renderer of
// lottie-web 5.13.0: five frames of 128 by 128, at 10, 30, 50, 70 and 90 % of its length.
func TestFeaturesLookAsInChromium(t *testing.T) {
	const side = 128
	for _, name := range features(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			a, players, scene := parse(t, read(t, name)), make([]lottie.Player, 5), new(gioanim.Scene)
			w := animtest.Window{Size: image.Pt(5*side, side)}
			w.Show(func(gtx C) D {
				return scene.Layout(gtx, func(gtx C) D {
					gtx.Constraints = layout.Exact(image.Pt(side, side))
					for i := range players {
						p, moved := &players[i], op.Offset(image.Pt(i*side, 0)).Push(gtx.Ops)
						p.Animation = a
						p.Pause(gtx)
						p.Seek(gtx, a.Duration()*time.Duration(2*i+1)/10)
						p.Layout(gtx)
						moved.Pop()
					}
					return D{}
				})
			})
			got, err := film.Image(&w)
			tu.NoError(t, err)
			reference, err := png.Decode(strings.NewReader(read(t, name+".png")))
			tu.NoError(t, err)
			want := image.NewRGBA(reference.Bounds())
			draw.Draw(want, want.Rect, reference, image.Point{}, draw.Src)
			if strings.Contains(name, "translucent") {
				decode(got)
			}
			if n, first := strays(got, want); n > 10 {
				t.Errorf("%d pixels differ; at %v it is %v, want %v", n, first, got.At(first.X, first.Y), want.At(first.X, first.Y))
			}
		})
	}
}

// decode turns sRGB into linear light. For black over white, that undoes the difference between Gio's blending and a browser's.
func decode(m *image.RGBA) {
	var linear [256]uint8
	for v := range linear {
		linear[v] = uint8(255*math.Pow((float64(v)/255+0.055)/1.055, 2.4) + 0.5)
	}
	for i, v := range m.Pix {
		m.Pix[i] = linear[v]
	}
}

// strays counts the pixels that differ, but for those on an edge in both pictures.
func strays(got, want *image.RGBA) (n int, first image.Point) {
	for y := 1; y < want.Rect.Dy()-1; y++ {
		for x := 1; x < want.Rect.Dx()-1; x++ {
			a, b := got.RGBAAt(x, y), want.RGBAAt(x, y)
			if (differs(a.R, b.R) || differs(a.G, b.G) || differs(a.B, b.B)) && (smooth(got, x, y) || smooth(want, x, y)) {
				if n++; n == 1 {
					first = image.Pt(x, y)
				}
			}
		}
	}
	return n, first
}

// differs allows for Gio's rounding of coverage. That is under 1 % in linear light, which next to black is 25 levels.
func differs(a, b uint8) bool { return distance(a, b) > 16 && max(a, b) > 25 }

func smooth(m *image.RGBA, x, y int) bool {
	a := m.RGBAAt(x, y)
	for i := range 9 {
		if b := m.RGBAAt(x+i%3-1, y+i/3-1); max(distance(a.R, b.R), distance(a.G, b.G), distance(a.B, b.B)) > 16 {
			return false
		}
	}
	return true
}

func TestFramesAllocateNothing(t *testing.T) {
	for _, name := range features(t) {
		if strings.HasSuffix(name, "gradient_stops.json") || strings.HasSuffix(name, "gradient_radial.json") {
			continue // Keyframes change their textures.
		}
		p, ops := lottie.Player{Animation: parse(t, read(t, name)), Loop: true}, new(op.Ops)
		now := time.Unix(1, 0)
		lap := func() {
			for range 50 {
				gtx := contextOf(ops, 128)
				now = now.Add(40 * ms)
				gtx.Now = now
				p.Layout(gtx)
			}
		}
		lap()
		lap()
		tu.Equal(t, "the allocations in a lap of "+name, testing.AllocsPerRun(3, lap), 0)
	}
}
