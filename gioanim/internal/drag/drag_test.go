package drag_test

import (
	"math"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/drag"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

func filling(gtx layout.Context) layout.Dimensions {
	return layout.Dimensions{Size: gtx.Constraints.Max}
}

// show lays out a drag that fills the window. before, if set, starts each frame.
func show(d *drag.Drag, before func(gtx layout.Context)) *animtest.Window {
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if before != nil {
			before(gtx)
		}
		return d.Layout(gtx, filling)
	})
	return w
}

func x(x float32) f32.Point { return f32.Pt(x, 0) }

type aimAt f32.Point

func (a aimAt) AimAt(drag.Throw) f32.Point { return f32.Point(a) }

func TestWhereAThrowGoes(t *testing.T) {
	// It is let go at 100, at a speed that would take it to about 300.
	snaps := []f32.Point{x(0), x(120), x(330), x(600)}
	for name, c := range map[string]struct {
		options         drag.Options
		want, tolerance float32
	}{
		"a coast":                          {drag.Options{}, 300, 20},
		"no coast":                         {drag.Options{NoCoast: true}, 100, 0},
		"a bound":                          {drag.Options{Max: x(150)}, 150, 0},
		"bounds the wrong way round":       {drag.Options{Min: x(150)}, 150, 0},
		"bounds that pin it":               {drag.Options{Bounded: true, HardStop: true}, 0, 0},
		"the snap nearest the coast's end": {drag.Options{Snaps: snaps}, 330, 0},
		"the snap nearest the release":     {drag.Options{Snaps: snaps, NoCoast: true}, 120, 0},
		"an aim":                           {drag.Options{Snaps: snaps, Aimer: aimAt(x(-70))}, -70, 0},
		"an aim past the bounds":           {drag.Options{Max: x(150), Aimer: aimAt(x(900))}, 150, 0},
		"an aim at a snap past them":       {drag.Options{Max: x(150), Snaps: snaps, Aimer: aimAt(x(600))}, 600, 0},
		"an aim that is not finite":        {drag.Options{Snaps: snaps, Aimer: aimAt(x(float32(math.NaN())))}, 330, 0},
	} {
		d := drag.Drag{Options: c.options}
		d.Axis, d.Friction = gesture.Horizontal, 5
		w := show(&d, nil)
		w.Touch(f32.Pt(100, 100)).MoveBy(x(100), 100*ms).Lift().Wait()
		target := d.Target()
		tu.Near(t, name, target.X, c.want, float64(c.tolerance))
		w.RunUntilIdle(t)
		tu.Equal(t, name+": at rest", d.Offset(), target)
	}
}

func TestAMeasurementsLimitsAreTakenBack(t *testing.T) {
	var d drag.Drag
	d.Jump(x(300))
	w := show(&d, func(gtx layout.Context) {
		d.Max = x(100)
		d.Layout(gtx.Disabled(), filling)
		tu.Equal(t, "offset in the measurement", d.Offset(), x(100))
		d.Max = x(500)
	})
	w.RunUntilIdle(t)
	tu.Equal(t, "offset", d.Offset(), x(300))
}

func TestACommandBetweenTwoLayoutsStands(t *testing.T) {
	for name, command := range map[string]func(*drag.Drag, *layout.Context){
		"To":   func(d *drag.Drag, gtx *layout.Context) { d.To(gtx, x(50), engine.Motion{}) },
		"Jump": func(d *drag.Drag, _ *layout.Context) { d.Jump(x(50)) },
	} {
		var d drag.Drag
		once := true
		show(&d, func(gtx layout.Context) {
			if once {
				once = false
				d.Layout(gtx.Disabled(), filling)
				command(&d, &gtx)
			}
		}).RunUntilIdle(t)
		tu.Equal(t, name, d.Offset(), x(50))
	}
}

func TestJumpEndsAGesture(t *testing.T) {
	d := drag.Drag{Options: drag.Options{Axis: gesture.Horizontal}}
	finger := show(&d, nil).Touch(f32.Pt(100, 100))
	finger.MoveBy(x(100), 100*ms).Wait()
	tu.Equal(t, "held", d.Held(), true)
	d.Jump(x(7))
	finger.MoveBy(x(100), 100*ms).Lift().Wait()
	tu.Equal(t, "offset and target", [2]f32.Point{d.Offset(), d.Target()}, [2]f32.Point{x(7), x(7)})
}

func TestOnlyAnElasticDragSwingsOnAtItsBound(t *testing.T) {
	for _, hard := range []bool{false, true} {
		d := drag.Drag{Options: drag.Options{Axis: gesture.Horizontal, Max: x(150), HardStop: hard}}
		w := show(&d, nil)
		w.Touch(f32.Pt(100, 100)).MoveBy(x(100), 100*ms).Lift()
		w.RunUntil(t, func() bool { return d.Offset().X >= 150 })
		tu.Equal(t, "moving", d.Moving(), !hard)
	}
}
