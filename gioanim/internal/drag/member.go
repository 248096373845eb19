package drag

import (
	"math"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/axis"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/internal/num"
)

// Throw has the fields of a gioanim.Throw, which documents them.
type Throw struct {
	From, Velocity, Rest f32.Point
	Cancelled            bool
}

// member is a Drag as gestures see it.
type member Drag

func (m *member) Traits() grip.Traits {
	t := grip.Traits{Axes: [2]bool{m.movesAlong(0), m.movesAlong(1)}, Patient: m.movesAlong(1), Wheel: m.Wheel}
	hasBody := m.body.Entered()
	t.Stays, t.Leads = hasBody && (len(m.Snaps) > 0 || m.Aimer != nil), !hasBody && (*Drag)(m).hasBounds()
	switch {
	case !(*Drag)(m).hasBounds():
	case m.MaxFirst:
		t.First = 1
	default:
		t.First = -1
	}
	return t
}

func (m *member) Advance(gtx layout.Context) (flying bool) {
	(*Drag)(m).advance(&gtx)
	return m.axes[0].InFlight(&gtx) || m.axes[1].InFlight(&gtx)
}

func (m *member) Room(i int, forward bool) grip.Room {
	unwind, free := m.axes[i].Room(forward)
	return grip.Room{Unwind: unwind, Free: free, Elastic: m.axes[i].Elastic}
}

func (m *member) Hold() {
	(*Drag)(m).keep()
	m.held, m.arrived, m.released, m.rolling.on = true, false, false, false
	m.axes[0].Stop()
	m.axes[1].Stop()
}

func (m *member) Pull(i int, distance float64) {
	(*Drag)(m).keep()
	m.axes[i].Pull(distance)
}

func (m *member) Release(gtx layout.Context, t grip.Throw) {
	d := (*Drag)(m)
	d.advance(&gtx)
	d.keep()
	d.held, d.released, d.thrower = false, true, t.Node
	var velocity, rest [2]float64
	for i := range d.axes {
		a := &d.axes[i]
		if velocity[i] = a.Resist(t.Velocity[i]); velocity[i] == 0 {
			velocity[i] = a.Velocity()
		}
		if rest[i] = a.Position(); !d.NoCoast {
			rest[i] = a.Rest(velocity[i], d.Friction)
		}
	}
	d.throw = Throw{From: d.target, Velocity: engine.PointOf(velocity), Rest: engine.PointOf(rest), Cancelled: t.Cancelled}
	goal, aimed := d.goal(rest)
	var target [2]float64
	for i, to := range engine.VectorOf(goal) {
		a := &d.axes[i]
		edge := a.Bounds.Limit(rest[i])
		// A spring would use up the speed that the next widget is to have.
		crosses := a.Beyond() == 0 && to == edge && edge != rest[i] && t.Node.HasHeir(i, velocity[i])
		switch {
		case aimed && !crosses && d.coastsTo(i, to, velocity[i]):
			a.CoastTo(to, velocity[i], engine.SnapPixels)
		case aimed && !crosses && d.HardStop && (to == a.Bounds.Lo || to == a.Bounds.Hi):
			a.Throw(to, velocity[i], d.Motion.With(engine.NoOvershoot))
		case aimed && !crosses:
			a.Throw(to, velocity[i], d.Motion)
		case a.Beyond() != 0:
			a.Throw(float64(num.Float32(a.Bounds.Limit(math.Round(rest[i])))), velocity[i], d.Motion)
		case d.NoCoast:
			a.Coast(0, d.Friction, 0)
		default:
			a.Coast(velocity[i], d.Friction, min(engine.SnapPixels, engine.SnapPart*math.Abs(rest[i]-a.Position())))
		}
		target[i] = a.Target()
		a.Step(&gtx, t.Ago)
	}
	d.setTarget(engine.PointOf(target))
	d.collide(&gtx)
	engine.Of(&gtx).Animate(&gtx, min(d.axes[0].Wait(), d.axes[1].Wait()))
}

// coastsTo reports whether a throw passes a snap point. It is then a fling, which must only slow down.
func (d *Drag) coastsTo(i int, to, velocity float64) bool {
	a, passed := &d.axes[i], 0
	for _, snap := range d.Snaps {
		if at := engine.VectorOf(snap)[i]; (at-a.Position())*(to-at) > 0 {
			passed++
		}
	}
	return passed > 0 && (to-a.Position())*velocity > 0 && !d.throw.Cancelled && a.Beyond() == 0 && to == a.Bounds.Limit(to)
}

// goal returns where the latest throw is to go, or false if it is to coast. rest is where that would end.
func (d *Drag) goal(rest [2]float64) (goal f32.Point, aimed bool) {
	if d.Aimer != nil {
		if goal := d.Aimer.AimAt(d.throw); draw.Finite(goal) {
			return d.allowed(goal), true
		}
	}
	goal, aimed = axis.Nearest(d.Snaps, rest[0], rest[1])
	if d.throw.Cancelled {
		goal, _ = d.home()
	}
	return goal, aimed
}
