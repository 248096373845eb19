package shape_test

import (
	"fmt"
	"image/color"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/shape"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAValueStartsFromAShapeAndArrivesOnce(t *testing.T) {
	var (
		value    shape.Value
		arrivals []time.Duration
	)
	line, square := shape.Must(shape.Parse("M0 0h9", "0 0 9 9")), shape.Must(shape.Parse("M0 0h9v9h-9z", "0 0 9 9"))
	w := &animtest.Window{Rate: 100}
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if value.Arrived(gtx) {
			arrivals = append(arrivals, w.Elapsed())
		}
		return value.From(line).To(gtx, square, gioanim.Tween(time.Second, nil)).Fill(gtx, 9, color.NRGBA{})
	})
	w.RunUntilIdle(t)
	w.Frame()
	tu.Equal(t, "arrivals", fmt.Sprint(arrivals), "[1s]")
}
