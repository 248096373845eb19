package probe

import (
	"image"
	"testing"

	"gioui.org/op"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestCheckPassesWithThisGio(t *testing.T) { tu.NoError(t, Check()) }

func TestCheckCatchesABrokenReplay(t *testing.T) {
	// misread is a router that reports every arm wrongly.
	misread := func(change func(*arm)) func(*Probe, []op.CallOp) {
		return func(p *Probe, recordings []op.CallOp) {
			p.Replay(recordings)
			for _, m := range p.marks {
				change(&m.across)
				change(&m.down)
			}
		}
	}
	const place, around = "where an empty or clipped area is", "the clip around"
	for name, c := range map[string]struct {
		replay func(*Probe, []op.CallOp)
		want   string
	}{
		"clipped areas are left out": {func(p *Probe, _ []op.CallOp) { p.Replay(nil) }, place},
		"corners are sorted":         {misread(func(a *arm) { a.ends = a.ends.Canon() }), place},
		"bounds are clipped":         {misread(func(a *arm) { a.ends = image.Rectangle{} }), place},
		"offsets are left out":       {misread(func(a *arm) { a.ends = a.ends.Sub(a.ends.Min) }), place},
		"the tree is flat":           {misread(func(a *arm) { a.clip = Clip{} }), around},
		"parents have no ID":         {misread(func(a *arm) { a.clip.ID = 0 }), around},
		"parents start elsewhere":    {misread(func(a *arm) { a.clip.Min.X++ }), around},
		"parents end elsewhere":      {misread(func(a *arm) { a.clip.Max.X++ }), around},
		"IDs last for one frame": {func(p *Probe, recordings []op.CallOp) {
			p.Replay(recordings)
			clear(p.byID)
		}, place},
		"it panics": {func(*Probe, []op.CallOp) { panic("stale macro") }, "stale macro"},
	} {
		t.Run(name, func(t *testing.T) { tu.ErrorHas(t, check(c.replay, (*Slot).Bind), c.want) })
	}
}

func TestCheckCatchesABrokenSlot(t *testing.T) {
	// onReset is a slot that works until it is bound again, and then calls what then returns.
	onReset := func(then func(old, content op.CallOp) op.CallOp) func(*Slot, op.CallOp) op.CallOp {
		var old op.CallOp
		return func(s *Slot, content op.CallOp) op.CallOp {
			if old != (op.CallOp{}) {
				content = then(old, content)
			}
			old = content
			return s.Bind(content)
		}
	}
	var ops op.Ops
	for name, bind := range map[string]func(*Slot, op.CallOp) op.CallOp{
		"a call copies its content": func(_ *Slot, content op.CallOp) op.CallOp { return content },
		"Reset empties old calls":   onReset(func(_, _ op.CallOp) op.CallOp { return op.Record(&ops).Stop() }),
		"Reset keeps the old content too": onReset(func(old, content op.CallOp) op.CallOp {
			both := op.Record(&ops)
			old.Add(&ops)
			content.Add(&ops)
			return both.Stop()
		}),
	} {
		t.Run(name, func(t *testing.T) { tu.ErrorHas(t, check((*Probe).Replay, bind), "through a Reset") })
	}
}
