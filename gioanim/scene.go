package gioanim

import (
	"maps"
	"time"

	"gioui.org/io/input"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/internal/nanos"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/tween"
)

const sceneKey = "brio.scene"

// nextFrame is boxed once, since Go 1.24 would allocate for it on every request.
var nextFrame input.Command = op.InvalidateCmd{}

// Scene holds what all the animations of one window share. It sends a single
// frame request for them, which is cheaper than one each and also serves
// widgets in a disabled context.
//
// Its fields may be set at any time, including from within Layout.
type Scene struct {
	// ReducedMotion makes values and transitions jump, and holds loops still.
	// Clocks stay true. Gio cannot read the system's setting, so offer your own.
	ReducedMotion bool
	// Paused holds everything but clocks, and asks for no frames for it.
	Paused bool
	// Speed scales time for everything but clocks: 0.2 is slow motion. Anything
	// but a positive, finite number means 1.
	Speed float64
	// MaxDelta is how far a late frame may advance. Zero or less means 50 ms.
	MaxDelta time.Duration
	// Meter gathers Stats. Set its Window and Budget here.
	Meter frame.Meter

	values map[string]any
	now    time.Time
	// clamped and unclamped are the scene's two clocks, scaled by Speed. Only
	// differences between readings matter, so they may wrap.
	clamped, unclamped time.Duration
	// longestStep is MaxDelta in scene time.
	longestStep time.Duration
	// rate and sleep are the speed and the frame request that the last frame left in force.
	rate  float64
	sleep time.Duration
	// The soonest frames asked for in this Layout, in scene time and in real time.
	animationWait, realWait time.Duration

	stats    frame.Stats
	rawDelta time.Duration
	solver   solver
	// alarm is kept because putting a timed request in an interface allocates.
	alarm             input.Command
	alarmAt           time.Time
	started, inLayout bool
}

// Layout lays out w, usually the window's whole content, in the scene. The
// context that w gets has a copy of gtx.Values, with one entry added.
//
// A Scene inside another has its own settings and inherits none.
func (s *Scene) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	outer := sceneOf(&gtx)
	if outer == s {
		return w(gtx)
	}
	inner := gtx
	if s.inLayout { // Reached again through a context that lost the entry.
		inner.Values = s.values
		return w(inner)
	}
	if !s.started || !gtx.Now.Equal(s.now) {
		s.beginFrame(gtx.Now)
	}
	// The program's map may be shared between windows, so it is never written to.
	if s.values == nil {
		s.values = make(map[string]any)
	}
	clear(s.values)
	maps.Copy(s.values, gtx.Values)
	s.values[sceneKey] = s
	inner.Values = s.values

	s.animationWait, s.realWait = tween.Never, tween.Never
	reduced := s.ReducedMotion
	s.inLayout = true
	defer func() { s.inLayout = false }()
	dims := w(inner)

	s.rate = s.speed()
	wait := s.realWait
	if s.rate > 0 {
		wait = min(wait, nanos.Unscale(s.animationWait, s.rate))
	}
	if s.ReducedMotion != reduced {
		wait = 0 // Some of w saw the old setting.
	}
	// Of two Layouts at one moment, either may be what the window then waits for.
	if s.sleep == tween.Never || wait != tween.Never && wait > s.sleep {
		s.sleep = wait
	}
	s.request(&gtx, outer, wait)
	return dims
}

func (s *Scene) beginFrame(now time.Time) {
	s.rawDelta = 0
	if s.started {
		raw := now.Sub(s.now)
		if s.sleep == 0 {
			s.rawDelta = max(0, raw)
		}
		if stats, ok := s.Meter.Add(s.rawDelta); ok {
			s.stats = stats
		}
		clamped, unclamped := nanos.Clamp(raw, s.sleep, s.MaxDelta), nanos.Real(s.now, now)
		if s.Paused { // It may have been set since the last frame, which should be the last to move.
			clamped, unclamped = min(clamped, s.sleep), min(unclamped, s.sleep)
		}
		if s.sleep != tween.Never {
			s.clamped += nanos.Scale(clamped, s.rate)
		}
		s.unclamped += nanos.Scale(unclamped, s.rate)
		s.longestStep = nanos.Scale(nanos.MaxDelta(s.MaxDelta), s.rate)
	}
	s.now, s.started, s.sleep = now, true, tween.Never
}

func (s *Scene) speed() float64 {
	switch {
	case s.Paused:
		return 0
	case num.Positive(s.Speed):
		return s.Speed
	}
	return 1
}

func (s *Scene) request(gtx *layout.Context, outer *Scene, wait time.Duration) {
	if outer != nil || wait == 0 || wait == tween.Never {
		outer.wake(gtx, wait)
		return
	}
	if at := gtx.Now.Add(wait); s.alarm == nil || !at.Equal(s.alarmAt) {
		s.alarm, s.alarmAt = op.InvalidateCmd{At: at}, at
	}
	gtx.Execute(s.alarm)
}

// Stats returns the latest complete window of frame statistics, or zero before
// the first. Only frames in motion count: idle gaps and requested sleeps do not.
func (s *Scene) Stats() frame.Stats { return s.stats }

// RawDelta returns the unclamped time between the last two frames, for a graph.
// It is zero for a frame that followed an idle gap or a requested sleep.
func (s *Scene) RawDelta() time.Duration { return s.rawDelta }

// ReducedMotion reports whether gtx is in a [Scene] with reduced motion, for
// animation that you step yourself.
func ReducedMotion(gtx layout.Context) bool { return sceneOf(&gtx).reduced() }

// sceneOf returns the scene of gtx, or nil. The methods below accept nil, and
// then stand for an animation that runs alone.
func sceneOf(gtx *layout.Context) *Scene {
	s, _ := gtx.Values[sceneKey].(*Scene)
	return s
}

func (s *Scene) reduced() bool { return s != nil && s.ReducedMotion }

// animate asks for a frame after a wait in scene time.
func (s *Scene) animate(gtx *layout.Context, wait time.Duration) {
	if s != nil {
		s.animationWait = min(s.animationWait, wait)
		return
	}
	s.wake(gtx, wait)
}

// wake asks for a frame after a wait in real time.
func (s *Scene) wake(gtx *layout.Context, wait time.Duration) {
	switch {
	case s != nil:
		s.realWait = min(s.realWait, max(0, wait))
	case wait <= 0:
		gtx.Execute(nextFrame)
	case wait != tween.Never && gtx.Enabled():
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(wait)})
	}
}
