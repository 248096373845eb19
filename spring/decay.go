package spring

import (
	"math"
	"time"

	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
)

const defaultFriction = 4.2

// Decay is a value that coasts to a stop under friction, as after a fling.
// A Pos or Vel that is not finite counts as zero.
type Decay struct {
	// Friction is the rate at which velocity decays, per second. Anything but a
	// positive, finite number means 4.2, as in Gio's lists. iOS uses 2.002.
	Friction float64
	Pos, Vel float64
}

func (d *Decay) friction() float64 {
	if num.Positive(d.Friction) {
		return d.Friction
	}
	return defaultFriction
}

// Step advances the value by dt.
func (d *Decay) Step(dt time.Duration) {
	friction := d.friction()
	pos, vel := num.Or(d.Pos, 0), num.Or(d.Vel, 0)
	lost := -math.Expm1(-friction * max(0, dt).Seconds())
	d.Pos, d.Vel = num.Or(pos+vel*(lost/friction), pos), flush(vel*(1-lost))
}

// Target returns where the value will come to rest.
func (d *Decay) Target() float64 {
	pos := num.Or(d.Pos, 0)
	return num.Or(pos+d.Vel/d.friction(), pos)
}

// TimeTo returns how long it is until the value passes pos, or [Never] if it
// stops short or is moving away.
func (d *Decay) TimeTo(pos float64) time.Duration {
	from := num.Or(d.Pos, 0)
	if pos == from {
		return 0
	}
	part := (pos - from) / (d.Target() - from)
	if !(part >= 0 && part < 1) {
		return Never
	}
	return nanos.FromFloat(-math.Log1p(-part) / d.friction() * 1e9)
}

// Settle reports whether the value is within tolerance of its resting point,
// and if so snaps to it. A tolerance that is negative or NaN counts as zero.
func (d *Decay) Settle(tolerance float64) bool {
	target := d.Target()
	if math.Abs(target-num.Or(d.Pos, 0)) > num.Clamp(tolerance, 0, math.MaxFloat64) {
		return false
	}
	d.Pos, d.Vel = target, 0
	return true
}
