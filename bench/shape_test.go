package bench

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

// badge is path data for a scalloped disc with two scalloped holes. Half of its segments are curves.
func badge(segments int, lobes float64) string {
	var data strings.Builder
	for _, c := range []struct{ x, radius, part float64 }{{12, 10, 0.6}, {8, 2.5, 0.2}, {16, 2.5, 0.2}} {
		n := c.part * float64(segments)
		at := func(i float64) string {
			angle := 2 * math.Pi * i / n
			radius := c.radius * (1 + 0.1*math.Sin(lobes*angle))
			if c.x != 12 {
				angle = -angle
			}
			return fmt.Sprintf("%.3f %.3f", c.x+radius*math.Cos(angle), 12+radius*math.Sin(angle))
		}
		data.WriteString("M" + at(0))
		for i := 0.0; i < n; i += 2 {
			data.WriteString("L" + at(i+1) + "Q" + at(i+1.5) + " " + at(i+2))
		}
		data.WriteString("z")
	}
	return data.String()
}

// An ordinary filled icon has about 50 segments.
func BenchmarkShape(b *testing.B) {
	for _, size := range []int{50, 500, 5000} {
		data := badge(size, 5)
		from, to := shape.Must(shape.Parse(data, "0 0 24 24")), shape.Must(shape.Parse(badge(size, 3), "0 0 24 24"))
		morph := shape.NewMorph(from, to)
		gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(48, 48))}
		ink := color.NRGBA{A: 0xff}
		run := func(name string, work func(progress float32)) {
			alone(b, fmt.Sprint(name, "/n=", size), func(n int) float64 {
				for i := range n {
					gtx.Reset()
					work(float32(times[i%len(times)]))
				}
				return 0
			})
		}
		run("parsepath", func(float32) {
			_, err := tween.ParsePath(data)
			tu.NoError(b, err)
		})
		run("parse", func(float32) { shape.Must(shape.Parse(data, "0 0 24 24")) })
		run("prepare", func(float32) { shape.NewMorph(from, to) })
		run("fill", func(progress float32) { morph.At(progress).Fill(gtx, 48, ink) })
		run("stroke", func(progress float32) { morph.At(progress).Stroke(gtx, 48, 2, ink) })
		run("trim", func(progress float32) { from.Trim(0, progress).Stroke(gtx, 48, 2, ink) })
	}
}
