package engine

import (
	"time"

	"gioui.org/layout"
)

// Rehearsal tells a program's measurement from the layout of a disabled widget.
// Both have a disabled context, so only a second layout in the same frame shows
// that the first was a measurement. A widget saves its state before a layout that
// may be one, and goes back to that if it was.
type Rehearsal struct {
	at   time.Time
	open bool
}

// Begin starts a layout. It reports whether to restore the saved state, and
// failing that whether to save it.
func (r *Rehearsal) Begin(gtx *layout.Context) (restore, save bool) {
	restore = r.open && gtx.Now.Equal(r.at)
	r.at, r.open = gtx.Now, !gtx.Enabled()
	return restore, r.open && !restore
}

// Open reports whether the latest layout may yet turn out to be a measurement.
func (r *Rehearsal) Open() bool { return r.open }
