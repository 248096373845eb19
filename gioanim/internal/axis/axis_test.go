package axis_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms, friction = time.Millisecond, 4

func bounded(elastic bool, position float64) *axis.Axis {
	a := &axis.Axis{Bounds: axis.Span{Hi: 100}, Extent: 500, Elastic: elastic}
	a.Jump(position)
	return a
}

func TestTheBandResistsAndUnwindsExactly(t *testing.T) {
	for _, way := range []float64{1, -1} {
		a := bounded(true, 50)
		a.Pull(way * 250)
		stretch := a.Beyond() * way
		tu.Near(t, "stretch after a pull of 200 past the bound", stretch, 90, 1)
		tu.Near(t, "velocity against the band", a.Resist(1000), 370, 5)
		unwind, free := a.Room(way < 0)
		tu.Near(t, "pull to unwind", unwind, 200, 1e-6)
		tu.Equal(t, "room after that", free, 100)
		unwind, free = a.Room(way > 0)
		tu.Equal(t, "room further out", unwind+free, 0)

		for range 3 {
			a.Pull(-way * 200 / 3)
		}
		tu.Equal(t, "position, pulled back in parts", a.Position(), 50+way*50)
		tu.Equal(t, "velocity within the bounds", a.Resist(1000), 1000)
		a.Pull(way * 1e9)
		tu.Equal(t, "the band stays short of the extent", a.Beyond()*way < a.Extent, true)
	}
}

func TestAHardStopForgetsThePullPastIt(t *testing.T) {
	a := bounded(false, 50)
	a.Pull(500)
	a.Pull(-10)
	tu.Equal(t, "position", a.Position(), 90)
}

func TestACoastRestsOnAWholePixel(t *testing.T) {
	for velocity, want := range map[float64]float64{101: 76, -101: 25, 0.1: 50, 0: 50} {
		a := bounded(true, 50.3)
		a.Coast(velocity, friction, 0.1)
		tu.Near(t, "start", a.Position(), 50.3, 0.3)
		tu.Equal(t, "target", a.Target(), want)
		a.Step(new(layout.Context), 5*time.Second)
		tu.Equal(t, "end", a.Position(), want)
		tu.Equal(t, "wait", a.Wait(), engine.Never)
	}
}

func TestHitFindsTheSameMomentAtAnyRate(t *testing.T) {
	// From the middle at 400 px/s it would coast 100 px, so it has half its speed at a bound.
	for _, way := range []float64{1, -1} {
		for _, dt := range []time.Duration{ms, 16 * ms, 42 * ms, 300 * ms} {
			a := bounded(true, 50)
			a.Coast(400*way, friction, 0.1)
			var elapsed, ago time.Duration
			var velocity float64
			for hit := false; !hit && a.Moving(); elapsed += dt {
				a.Step(new(layout.Context), dt)
				velocity, ago, hit = a.Hit()
			}
			tu.Near(t, "velocity at the bound", velocity, 200*way, 0.01)
			tu.Near(t, "time of the hit", (elapsed - ago).Seconds(), math.Ln2/friction, 1e-5)
			tu.Equal(t, "position", a.Position(), 50+50*way)
			tu.Equal(t, "moving", a.Moving(), false)
		}
	}
}

func TestACoastBackFromAStretchHitsNothing(t *testing.T) {
	a := bounded(true, 130)
	a.Coast(-400, friction, 0.1)
	a.Step(new(layout.Context), 10*ms)
	_, _, hit := a.Hit()
	tu.Equal(t, "hit", hit, false)
}

func TestScaleAndSendKeepACoastSmooth(t *testing.T) {
	a := &axis.Axis{Bounds: axis.Open()}
	a.Jump(50)
	a.Coast(400, friction, 0.1)
	a.Scale(2)
	tu.Equal(t, "scaled", [3]float64{a.Position(), a.Velocity(), a.Target()}, [3]float64{100, 800, 300})
	a.Send(0, engine.Motion{})
	tu.Equal(t, "sent", [3]float64{a.Position(), a.Velocity(), a.Target()}, [3]float64{100, 800, 0})
}

func TestSnapsFollowTheirPointThroughAnEdit(t *testing.T) {
	points := func(xs ...float32) (all []f32.Point) {
		for _, x := range xs {
			all = append(all, f32.Pt(x, 0))
		}
		return all
	}
	for name, c := range map[string]struct {
		now     []f32.Point
		want    float32
		removed bool
	}{
		"unchanged":                    {points(0, 400, 800), 400, false},
		"rescaled onto another":        {points(0, 200, 400), 200, false},
		"spread out":                   {points(0, 800, 1600), 800, false},
		"reordered":                    {points(400, 800, 0), 400, false},
		"one added before":             {points(-100, 0, 400, 800), 400, false},
		"shifted along":                {points(400, 800, 1200), 400, false},
		"moved":                        {points(0, 700, 800), 700, false},
		"another moved to where it is": {points(10, 50, 400), 50, false},
		"removed":                      {points(0, 700), 700, true},
	} {
		var snaps axis.Snaps
		snaps.Choose(points(0, 400, 800), f32.Pt(400, 0))
		point, removed, ok := snaps.Follow(c.now, f32.Pt(400, 0))
		tu.Equal(t, name, fmt.Sprint(point.X, removed, ok), fmt.Sprint(c.want, c.removed, true))
	}
}

func TestSnapsKeepTheirPointThroughAShuffleThatPartsItFromItsNeighbours(t *testing.T) {
	var snaps axis.Snaps
	own := f32.Pt(100, 0)
	snaps.Choose([]f32.Point{{}, own, {X: 300}, {X: 600}, {X: 1000}}, own)
	point, _, _ := snaps.Follow([]f32.Point{{}, {X: 300}, {X: 1000}, {X: 600}, own}, own)
	tu.Equal(t, "point", point, own)
}
