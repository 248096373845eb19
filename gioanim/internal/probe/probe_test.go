package probe_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/pointer"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/internal/probe"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// record returns what draw adds to a new Ops.
func record(draw func(ops *op.Ops)) op.CallOp {
	ops := new(op.Ops)
	macro := op.Record(ops)
	draw(ops)
	return macro.Stop()
}

func transformed(matrix f32.Affine2D, content op.CallOp) op.CallOp {
	return record(func(ops *op.Ops) {
		defer op.Affine(matrix).Push(ops).Pop()
		content.Add(ops)
	})
}

func offset(x, y float32) f32.Affine2D { return f32.AffineId().Offset(f32.Pt(x, y)) }

func scaled(x, y float32) f32.Affine2D { return f32.AffineId().Scale(f32.Point{}, f32.Pt(x, y)) }

func TestAMarkIsReadToWithinItsBlur(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(lo, hi float32) float32 { return lo + (hi-lo)*random.Float32() }
	var p probe.Probe
	for range 200 {
		p.Reset()
		matrix := scaled(between(0.2, 4), between(-4, -0.2)).Rotate(f32.Point{}, between(0, 7)).Offset(f32.Pt(between(-3e3, 3e3), between(-3e3, 3e3)))
		mark, call := p.Record()
		p.Replay([]op.CallOp{transformed(matrix, call)})
		place, point := p.Place(mark), f32.Pt(10, 20)
		miss := matrix.Invert().Transform(place.Transform(point)).Sub(point)
		if !place.Legible() || place.Blur > 0.5 || math.Hypot(float64(miss.X), float64(miss.Y)) > float64(place.Blur) {
			t.Fatalf("%v is read as %+v, which is off by %v", matrix, place, miss)
		}
	}
}

func TestMarksThatCannotBeRead(t *testing.T) {
	var p probe.Probe
	for name, matrix := range map[string]f32.Affine2D{"tiny": scaled(1e-3, 1e-3), "flat": scaled(1, 1e-3), "far away": offset(0, 3e6)} {
		p.Reset()
		mark, call := p.Record()
		p.Replay([]op.CallOp{transformed(matrix, call)})
		place := p.Place(mark)
		tu.Equal(t, name+": drawn, and legible", [2]bool{place.Drawn, place.Legible()}, [2]bool{true, false})
	}
	p.Reset()
	mark, _ := p.Record()
	p.Replay(nil)
	tu.Equal(t, "a mark that was thrown away is drawn", p.Place(mark).Drawn, false)
}

func TestMarksAreFoundAsACrowdComesAndGoes(t *testing.T) {
	var p probe.Probe
	for round, count := range slices.Concat([]int{1, 40}, slices.Repeat([]int{2}, 150), []int{30}) {
		p.Reset()
		marks, recordings := make([]probe.Mark, count), make([]op.CallOp, count)
		for i := range marks {
			marks[i], recordings[i] = p.Record()
			recordings[i] = transformed(offset(float32(i), float32(round)), recordings[i])
		}
		p.Replay(recordings)
		for i, mark := range marks {
			tu.Equal(t, "place", p.Place(mark).Affine2D, offset(float32(i), float32(round)))
		}
	}
}

func TestClipIsTheInnermostAroundAMark(t *testing.T) {
	var p probe.Probe
	add := func(ops *op.Ops) probe.Mark {
		mark, call := p.Record()
		call.Add(ops)
		return mark
	}
	var bare, first, inner, second probe.Mark
	p.Replay([]op.CallOp{record(func(ops *op.Ops) {
		bare = add(ops)
		defer op.Offset(image.Pt(100, 200)).Push(ops).Pop()
		defer clip.Rect{Max: image.Pt(50, 60)}.Push(ops).Pop()
		first = add(ops)
		area := clip.Rect{Max: image.Pt(5, 6)}.Push(ops)
		inner = add(ops)
		area.Pop()
		second = add(ops)
	})})
	tu.Equal(t, "no clip", p.Clip(bare), probe.Clip{})
	tu.Equal(t, "outer corners", [2]f32.Point{p.Clip(first).Min, p.Clip(first).Max}, [2]f32.Point{{X: 100, Y: 200}, {X: 150, Y: 260}})
	tu.Equal(t, "inner corner", p.Clip(inner).Max, f32.Pt(105, 206))
	tu.Equal(t, "marks in one clip", p.Clip(second), p.Clip(first))
	tu.Equal(t, "two clips have one ID", p.Clip(inner).ID == p.Clip(first).ID, false)
}

func TestTidyRoundsOnlyErrorsOfReading(t *testing.T) {
	for from, want := range map[f32.Affine2D]f32.Affine2D{
		offset(3.004, -6.996):              offset(3, -7),
		offset(2.75, 0):                    offset(2.75, 0),
		offset(3.25, 0):                    offset(3.25, 0),
		scaled(1.00001, 1):                 offset(0, 0),
		scaled(1, 1.01):                    scaled(1, 1.01),
		offset(3.004, 0).Mul(scaled(2, 2)): offset(3.004, 0).Mul(scaled(2, 2)),
	} {
		tu.Equal(t, from.String(), probe.Tidy(from), want)
	}
}

func TestASlotShowsWhatItWasLastBoundTo(t *testing.T) {
	cursor := func(c pointer.Cursor) op.CallOp {
		return record(func(ops *op.Ops) {
			defer clip.Rect{Max: image.Pt(10, 10)}.Push(ops).Pop()
			event.Op(ops, probe.Inert)
			c.Add(ops)
		})
	}
	var slot probe.Slot
	frame := transformed(offset(100, 0), slot.Bind(cursor(pointer.CursorWait)))
	for content, want := range map[op.CallOp]pointer.Cursor{
		cursor(pointer.CursorText): pointer.CursorText,
		cursor(pointer.CursorGrab): pointer.CursorGrab,
		record(func(*op.Ops) {}):   pointer.CursorDefault,
	} {
		slot.Bind(content)
		tu.Equal(t, "cursor on the slot", probe.CursorAt(frame, f32.Pt(105, 5)), want)
	}
}

func TestSlotsAreReusedOnlyWhenNoFrameHoldsThem(t *testing.T) {
	var slots probe.Slots
	var window, offscreen op.Ops
	first := func(target *op.Ops, frame int64) *probe.Slot {
		slots.Begin(target, time.Unix(frame, 0))
		return slots.Next()
	}
	slot := first(&window, 1)
	tu.Equal(t, "reused in one layout", slots.Next() == slot, false)
	tu.Equal(t, "reused in a second layout of the frame", first(&window, 1) == slot, false)
	tu.Equal(t, "reused for another Ops", first(&offscreen, 2) == slot, false)
	tu.Equal(t, "reused in the next frame", first(&window, 2) == slot, true)

	seen := map[*probe.Slot]bool{}
	for range 100 {
		seen[first(&window, 3)] = true
	}
	tu.Equal(t, "a clock that stands still needs few", len(seen) < 20, true)
	for range 20 {
		first(new(op.Ops), 4)
	}
	tu.Equal(t, "kept for an Ops that is long unused", first(&window, 5) == slot, false)
}

func TestAreasAreWhereARecordingTakesThePointer(t *testing.T) {
	var router input.Router
	button := func(area image.Rectangle) op.CallOp {
		tag := new(int)
		router.Event(pointer.Filter{Target: tag, Kinds: pointer.Press})
		return record(func(ops *op.Ops) {
			defer clip.Rect(area).Push(ops).Pop()
			event.Op(ops, tag)
		})
	}
	var areas probe.Areas
	areas.Find(&router, record(func(ops *op.Ops) {
		transformed(offset(100, 0), button(image.Rect(0, 0, 10, 20))).Add(ops)
		button(image.Rectangle{}).Add(ops)
		op.Defer(ops, button(image.Rect(1, 2, 3, 4)))
	}))
	tu.Equal(t, "inline, and deferred", fmt.Sprint(areas.Inline, areas.Deferred), "[(100,0)-(110,20)] [(1,2)-(3,4)]")
}
