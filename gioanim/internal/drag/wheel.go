package drag

import (
	"math"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// wheelPause is the silence after which the wheel has let go.
const wheelPause = 120 * time.Millisecond

// rolling is a burst of the wheel that has taken the widget off its snap points.
type rolling struct {
	on bool
	// from is the target before the burst, and at the frame of its latest turn.
	from f32.Point
	at   time.Time
}

func (d *Drag) readWheel(gtx *layout.Context, node *grip.Node) {
	if !d.Wheel {
		return
	}
	m, i := (*member)(d), 0
	if d.movesAlong(1) {
		i = 1
	}
	for {
		turn, ok := node.TurnUnder(gtx, grip.Wheel{Axis: i, Back: m.Room(i, false).Free, Forward: m.Room(i, true).Free})
		if !ok {
			return
		}
		if turn.Reveal || !node.Drifts(i) {
			node.Roll(gtx, i, turn.Distance)
		}
	}
}

func (m *member) Roll(gtx layout.Context, i int, distance float64) {
	if m.held {
		return
	}
	d := (*Drag)(m)
	if !d.rolling.on {
		d.rolling = rolling{on: len(d.Snaps) > 0 || d.Aimer != nil, from: d.target}
	}
	d.rolling.at = gtx.Now
	m.Pull(i, distance)
	d.restAt(d.Offset())
	engine.Of(&gtx).Wake(&gtx, 0) // What depends on the offset may have been drawn already.
}

// settleAfterWheel sends the widget to a snap point once the wheel has stopped.
func (d *Drag) settleAfterWheel(gtx *layout.Context) {
	if !d.rolling.on {
		return
	}
	if wait := wheelPause - gtx.Now.Sub(d.rolling.at); wait > 0 {
		engine.Of(gtx).Wake(gtx, wait)
		return
	}
	d.keep()
	d.rolling.on = false
	d.throw = Throw{From: d.rolling.from, Rest: d.snapAhead(gtx)}
	if goal, aimed := d.goal(engine.VectorOf(d.throw.Rest)); aimed {
		d.sendTo(goal, d.Motion)
	}
}

// snapAhead returns the nearest snap point but for the one that the wheel has left, or a single notch would get nowhere.
func (d *Drag) snapAhead(gtx *layout.Context) f32.Point {
	at, from := d.Offset(), d.rolling.from
	way := at.Sub(from)
	nearest, found := axis.Nearest(d.Snaps, float64(at.X), float64(at.Y))
	if !found {
		return at
	}
	if nearest != from || engine.Length(way) <= grip.Slop*engine.PixelsPerDp(gtx.Metric) {
		return nearest
	}
	least := math.Inf(1)
	for _, snap := range d.Snaps {
		if left := snap.Sub(at); left.X*way.X+left.Y*way.Y > 0 && engine.Length(left) < least {
			nearest, least = snap, engine.Length(left)
		}
	}
	return nearest
}
