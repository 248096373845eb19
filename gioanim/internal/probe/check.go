package probe

import (
	"errors"
	"fmt"
	"image"
	"sync"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// Check reports why probes and slots do not work with the Gio that the program
// was built with, or nil if they do. It finds out once, by trying them.
var Check = sync.OnceValue(func() error { return check((*Probe).Replay, (*Slot).Bind) })

// check takes the two mechanisms as arguments, so that tests can break them as another Gio might.
func check(replay func(*Probe, []op.CallOp), bind func(*Slot, op.CallOp) op.CallOp) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("replaying a frame panics: %v", cause)
		}
	}()
	var (
		p    Probe
		ops  op.Ops
		slot Slot
	)
	// A second round shows that the areas keep their IDs.
	for _, x := range [...]float32{-30.5, 70.25} {
		p.Reset()
		ops.Reset()
		transform := f32.NewAffine2D(-2, 0, x, 0, 0.5, 40)
		early, earlyCall := p.Record()
		late, lateCall := p.Record()

		macro := op.Record(&ops)
		view := clip.Rect(image.Rect(1, 2, 3, 4)).Push(&ops)
		moved := op.Affine(transform).Push(&ops)
		direct, directCall := p.Record()
		directCall.Add(&ops)
		bind(&slot, earlyCall).Add(&ops)
		moved.Pop()
		view.Pop()
		recording := macro.Stop()
		bind(&slot, lateCall)
		replay(&p, []op.CallOp{recording})

		switch place, around := p.Place(direct), p.Clip(late); {
		case !place.Legible() || place.Affine2D != transform:
			return errors.New("the input router does not report where an empty or clipped area is")
		case p.Place(early).Drawn || p.Place(late) != place:
			return errors.New("a recorded call does not follow its Ops through a Reset")
		case around.ID == 0 || around.Min != f32.Pt(1, 2) || around.Max != f32.Pt(3, 4):
			return errors.New("the input router does not report the clip around an area")
		}
	}
	return nil
}
