package gioanim_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// leaves returns where the leaves of a tree are drawn, if that is within the parts around them.
func leaves(s *stage, root *part) map[string]image.Rectangle {
	places := map[string]image.Rectangle{}
	var visit func(*part, image.Rectangle)
	visit = func(p *part, view image.Rectangle) {
		bounds, _ := s.Bounds(p.name)
		view = view.Intersect(bounds)
		if min(view.Dx(), view.Dy()) < 3 { // Scaled bounds are rounded outward.
			return
		}
		if p.kind == leafPart {
			places[p.name] = bounds
		}
		for _, child := range p.children {
			visit(child, view)
		}
	}
	visit(root, image.Rectangle{Max: s.Size})
	return places
}

func (f *forest) point(s *stage) f32.Point {
	return f32.Pt(float32(f.IntN(s.Size.X)), float32(f.IntN(s.Size.Y)))
}

func (f *forest) upTo(longest time.Duration) time.Duration {
	return time.Duration(f.Int64N(int64(longest)))
}

// act does one random thing to the window, and often leaves it unfinished.
func (f *forest) act(s *stage) {
	by := f.point(s).Sub(f.point(s))
	switch f.IntN(10) {
	case 0, 1, 2:
		s.Touch(f.point(s)).Hold(f.upTo(2*sec)*time.Duration(f.IntN(4)/3)).MoveBy(by, f.upTo(400*ms)).Hold(f.upTo(60 * ms)).Lift()
	case 3:
		s.Drag(f.point(s), f.point(s), f.upTo(200*ms))
	case 4:
		s.Scroll(f.point(s), by)
	case 5:
		s.Size = image.Pt(200+f.IntN(500), 200+f.IntN(500))
		s.Frame()
	case 6:
		s.Stall(f.upTo(2 * sec))
	case 7:
		s.Rate = float64(24 + f.IntN(217))
	case 8:
		s.Key(key.NameTab, 0)
	default:
		if f.IntN(4) == 0 {
			s.Queue(pointer.Event{Kind: pointer.Cancel})
		}
	}
	s.Run(f.upTo(200 * ms))
}

func TestEverythingNestedAtRandom(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		f := &forest{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))}
		s, root := phone(60, 1), f.grow(1+f.IntN(4))
		s.Jitter, s.Seed = 0.3, f.Uint64()
		s.showWidget(root.layout)
		for step := range 30 {
			if f.IntN(2) == 0 {
				f.act(s)
				continue
			}
			// Input that was waiting for a frame, and what follows from it, comes before the edit.
			for range 3 {
				s.Frame()
			}
			before := leaves(s, root)
			f.edit(root)
			s.Frame()
			for name, now := range leaves(s, root) {
				was, seen := before[name]
				if moved := now.Min.Sub(was.Min); seen && moved.X*moved.X+moved.Y*moved.Y > 8 {
					rt.Fatalf("at edit %d, %s jumped from %v to %v", step, name, was, now)
				}
			}
			s.Run(f.upTo(150 * ms))
		}

		s.RunUntilIdle(rt)
		still, fresh := phone(60, 1), root.settled()
		still.scene.ReducedMotion, still.Size = true, s.Size
		still.showWidget(fresh.layout)
		tu.Equal(rt, "the leaves at rest", fmt.Sprint(leaves(s, root)), fmt.Sprint(leaves(still, fresh)))
		checkFreed(rt, s, f, root)
	})
}

// checkFreed fails if the scene or the root keeps a part once the program has dropped them all.
func checkFreed(t tu.Failer, s *stage, f *forest, root *part) {
	root.children = nil
	if root.kind != listPart && root.kind != gridPart {
		*root = part{}
	}
	s.Frame()
	s.RunUntilIdle(t)
	// Gio's router keeps old tags in its spare memory, so the scene moves to a new window.
	*s.Window = animtest.Window{Size: s.Size, Start: s.Now()}
	s.showWidget(root.layout)
	s.Run(sec)
	s.Frame()
	runtime.GC()
	for _, made := range f.made[1:] {
		if p := made.Value(); p != nil {
			t.Fatalf("%s is still alive", p.name)
		}
	}
	s.Frame()
}
