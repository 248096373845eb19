package gioanim

import (
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// Rehearsal lets a widget of your own be laid out several times in a frame, as this
// package's widgets can: by a [Glide] that is changing size, or by a program that measures.
//
// Of those layouts the last is the one that is drawn, unless it is disabled and an earlier
// one was not. A Rehearsal takes back what the others did to the widget's state.
//
// S is the part of that state that layout derives from its constraints, such as a scroll
// offset that is limited by the view. It is copied by assignment. Keep what comes from
// events and commands outside it, since those come only once.
type Rehearsal[S any] struct{ rehearsal engine.Rehearsal[S] }

// Layout lays out w, which may change *state. Each layout in a frame starts from the
// *state that the first one found.
func (r *Rehearsal[S]) Layout(gtx layout.Context, state *S, w layout.Widget) layout.Dimensions {
	plain := engine.Plain[S]{Of: state}
	defer r.rehearsal.End(plain, r.rehearsal.Begin(&gtx, plain, true))
	return w(gtx)
}
