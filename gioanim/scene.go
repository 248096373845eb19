package gioanim

import (
	"maps"
	"sync"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/frame"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/grip"
	"github.com/brio-anim/brio/gioanim/internal/locate"
	"github.com/brio-anim/brio/gioanim/system"
	"github.com/brio-anim/brio/internal/virtual"
)

// Scene holds what all the animations of one window share. It sends a single
// frame request for them, which is cheaper than one each and also serves
// widgets in a disabled context.
//
// Its fields may be set at any time, including from within Layout.
type Scene struct {
	// ReducedMotion makes values and transitions jump, and holds loops still.
	// Clocks stay true. A scene does that by itself if the user has asked the system
	// for less motion, or if it is in a scene that does. This field forces it.
	ReducedMotion bool
	// FullMotion ignores the system's setting and the scene around this one, for a
	// program with a switch of its own. ReducedMotion overrules it.
	FullMotion bool
	// KeepFades makes reduced motion gentler: nothing moves or scales, but a
	// [Color] still blends, and every [Transition] but [Stay] is a fade.
	KeepFades bool
	// Paused holds everything but clocks, and asks for no frames for it.
	Paused bool
	// Speed scales time for everything but clocks: 0.2 is slow motion. Anything
	// but a positive, finite number means 1.
	Speed float64
	// MaxDelta is how far a late frame may advance. Zero or less means 50 ms.
	MaxDelta time.Duration
	// Meter gathers Stats. Set its Window and Budget here.
	Meter frame.Meter

	shared shared
	values map[string]any
	stats  frame.Stats
}

// shared is a Scene's entry in gtx.Values. Each internal package finds its own part there.
type shared struct {
	engine.Clock
	grip.Arena
	glide.Scene
	draw.Guard
	locate.Finder
}

// Layout lays out w, usually the window's whole content, in the scene. It calls w once,
// with a context that has a copy of gtx.Values with one entry added.
//
// A Scene inside another follows that one's reduced motion. Its other settings are its own.
func (s *Scene) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	clock, outer, inner := &s.shared.Clock, engine.Of(&gtx), gtx
	if outer == clock {
		return w(gtx)
	}
	if clock.InLayout() { // Reached again through a context that lost the entry.
		inner.Values = s.values
		return w(inner)
	}
	inner.Values = s.addEntry(gtx.Values)

	settings := engine.Settings{
		Reduced: &s.ReducedMotion, Full: &s.FullMotion, KeepFades: &s.KeepFades, Paused: &s.Paused, Speed: &s.Speed, MaxDelta: &s.MaxDelta,
		SystemReduces: outer == nil && systemReduces(),
	}
	if clock.Begin(&gtx, outer, settings) {
		s.measure()
	}
	defer clock.End(&gtx, outer)
	return s.shared.around(inner, &gtx, w)
}

// around lays out a scene's content with each subsystem around it. outside is the context around the scene.
func (s *shared) around(gtx layout.Context, outside *layout.Context, w layout.Widget) layout.Dimensions {
	content := func(gtx layout.Context) layout.Dimensions {
		s.Arena.Begin(&gtx)
		dims := w(gtx)
		s.Arena.End(&gtx)
		return dims
	}
	if gtx.Ops == nil {
		return s.Layout(gtx, &s.Clock, content)
	}
	s.Guard.Begin(&gtx, draw.GuardOf(outside))
	s.Finder.Begin(&gtx, locate.FinderOf(outside))
	drawn, dims := draw.Record(gtx, func(gtx layout.Context) layout.Dimensions { return s.Layout(gtx, &s.Clock, content) })
	s.Finder.End(&gtx, drawn)
	s.Guard.End(drawn).Add(gtx.Ops)
	return dims
}

// watcher serves every scene of the process, from the first layout on.
var watcher struct {
	start sync.Once
	*system.Watcher
}

func systemReduces() bool {
	if virtual.Entered() {
		return false
	}
	watcher.start.Do(func() { watcher.Watcher = system.Watch(nil) })
	return watcher.ReducedMotion()
}

// addEntry copies the program's map, which may be shared between windows.
func (s *Scene) addEntry(values map[string]any) map[string]any {
	if s.values == nil {
		s.values = make(map[string]any)
	}
	clear(s.values)
	maps.Copy(s.values, values)
	s.values[engine.Key] = &s.shared
	return s.values
}

func (s *Scene) measure() {
	stats, complete := s.Meter.Add(s.RawDelta())
	if complete {
		s.stats = stats
	}
}

// Stats returns the latest complete window of frame statistics, or zero before
// the first. Only frames in motion count: idle gaps and requested sleeps do not.
func (s *Scene) Stats() frame.Stats { return s.stats }

// RawDelta returns the unclamped time between the last two frames, for a graph.
// It is zero for a frame that followed an idle gap or a requested sleep.
func (s *Scene) RawDelta() time.Duration { return s.shared.BusyDelta() }

// ReducedMotion reports whether gtx is in a [Scene] with reduced motion, for
// animation that you step yourself.
func ReducedMotion(gtx layout.Context) bool { return engine.Of(&gtx).Skips(engine.Movement) }
