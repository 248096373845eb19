package engine

import (
	"time"

	"gioui.org/layout"
)

// State is the part of a widget that its layout derives from its arguments and
// constraints. S is a snapshot of it.
type State[S any] interface {
	Save(to *S)
	Restore(from *S)
	// Forget drops what a snapshot refers to, so that it can be freed.
	Forget(snapshot *S)
}

// Plain is a State that an assignment copies.
type Plain[S any] struct{ Of *S }

// Save implements [State].
func (p Plain[S]) Save(to *S) { *to = *p.Of }

// Restore implements [State].
func (p Plain[S]) Restore(from *S) { *p.Of = *from }

// Forget implements [State].
func (Plain[S]) Forget(snapshot *S) { *snapshot = *new(S) }

// Rehearsal takes back the layouts of a widget that were not drawn.
//
// Of several layouts in a frame the last counts, so each starts from the state that
// the frame began with. The exception is a disabled layout after an enabled one:
// that is a late measurement, and is taken back as it ends.
type Rehearsal[S any] struct {
	now time.Time
	// initial is the state that the frame began with, while saved is set.
	initial S
	saved   bool
	// drawn is the state that a late measurement interrupts.
	drawn   *S
	request ticket
	// started is set from the first layout on.
	started bool
	// enabled is set once this frame has had an enabled layout.
	enabled bool
	// retaken is set if this frame has had a retake, and wasRetaken if the last had.
	retaken, wasRetaken bool
}

// Take is one layout of a widget.
type Take struct {
	// Again is set if the widget has been laid out in this frame already.
	Again bool
	// Late is set for a measurement after the layout that counts.
	Late bool
	// undo is set if End is to restore the state.
	undo bool
}

// Begin starts a layout. A widget that knows that this layout would leave its state
// as any other would passes false for alters, and is spared the snapshot.
func (r *Rehearsal[S]) Begin(gtx *layout.Context, state State[S], alters bool) Take {
	take := Take{Again: r.Reached(gtx)}
	if !take.Again {
		if r.saved && !alters {
			state.Forget(&r.initial)
		}
		r.now, r.started, r.saved, r.enabled = gtx.Now, true, false, false
		r.wasRetaken, r.retaken = r.retaken, false
	}
	take.Late = r.enabled && !gtx.Enabled()
	r.enabled = r.enabled || gtx.Enabled()
	r.retaken = r.retaken || take.Again && !take.Late
	switch {
	case take.Late && alters:
		if r.drawn == nil {
			r.drawn = new(S)
		}
		state.Save(r.drawn)
		take.undo = true
	case take.Late:
	case r.saved:
		state.Restore(&r.initial)
	case alters:
		state.Save(&r.initial)
		r.saved = true
	}
	return take
}

// End ends a layout.
func (r *Rehearsal[S]) End(state State[S], take Take) {
	if take.undo {
		state.Restore(r.drawn)
		state.Forget(r.drawn)
	}
}

// Request asks for a frame after a wait in the scene's time, in place of what the
// widget's earlier layouts in this frame have asked for.
func (r *Rehearsal[S]) Request(gtx *layout.Context, wait time.Duration) {
	switch {
	case r.enabled && !gtx.Enabled() && r.Reached(gtx), wait == Never && r.request == 0:
	case gtx.Enabled() && !r.retaken && !r.wasRetaken:
		// A firm request spares other animations their own. If it is wrong, it costs one frame.
		Of(gtx).Animate(gtx, wait)
	default:
		Of(gtx).reserve(gtx, &r.request, wait)
	}
}

// Keep makes the present state final, for a command that a later layout must not undo.
func (r *Rehearsal[S]) Keep(state State[S]) {
	if r.saved {
		state.Forget(&r.initial)
		r.saved = false
	}
}

// Reached reports whether the widget has been laid out in the frame of gtx.
func (r *Rehearsal[S]) Reached(gtx *layout.Context) bool { return r.started && gtx.Now.Equal(r.now) }

// Initial returns the state that the latest frame began with, or nil if no layout has altered it.
func (r *Rehearsal[S]) Initial() *S {
	if !r.saved {
		return nil
	}
	return &r.initial
}
