package probe

import (
	"slices"
	"time"

	"gioui.org/op"
)

// Slot is a recording that holds a single call, and so can be given another after it
// has been added. A call is a pointer and a range, which Gio follows only when it reads.
type Slot struct{ ops op.Ops }

// Bind makes the slot call content, and returns the call to add. That is the same for any
// content but the zero CallOp, which adds nothing: for no content, bind an empty macro.
func (s *Slot) Bind(content op.CallOp) op.CallOp {
	s.ops.Reset()
	macro := op.Record(&s.ops)
	content.Add(&s.ops)
	return macro.Stop()
}

const (
	// maxLayouts is how many layouts at one moment keep slots of their own. It bounds a clock that stands still.
	maxLayouts = 8
	// maxTargets is how many Ops keep their slots for reuse.
	maxTargets = 4
)

// Slots hands out slots, and reuses those that no frame can still be holding.
type Slots struct {
	// pools are for the latest targets, newest first.
	pools []*pool
}

// pool is the slots that were added to one Ops.
type pool struct {
	target        *op.Ops
	now           time.Time
	slots         []*Slot
	used, layouts int
}

// Begin starts a layout into target. An earlier layout of the same frame may be drawn too, and keeps its slots.
func (s *Slots) Begin(target *op.Ops, now time.Time) {
	i := slices.IndexFunc(s.pools, func(p *pool) bool { return p.target == target })
	if i < 0 {
		s.pools = append(s.pools[:min(len(s.pools), maxTargets-1)], &pool{target: target})
		i = len(s.pools) - 1
	}
	p := s.pools[i]
	copy(s.pools[1:], s.pools[:i])
	s.pools[0] = p
	if !now.Equal(p.now) || p.layouts == maxLayouts {
		p.now, p.used, p.layouts = now, 0, 0
	}
	p.layouts++
}

// Next returns a free slot.
func (s *Slots) Next() *Slot {
	p := s.pools[0]
	if p.used == len(p.slots) {
		p.slots = append(p.slots, new(Slot))
	}
	p.used++
	return p.slots[p.used-1]
}
