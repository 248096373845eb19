package probe

import (
	"image"
	"strconv"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/op"
	"gioui.org/op/clip"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// table returns a recording of labels, which take so many forms.
func table(labels, forms int) op.CallOp {
	ops := new(op.Ops)
	macro := op.Record(ops)
	for i := range labels {
		cell := clip.Rect(image.Rect(0, 0, 9, 9)).Push(ops)
		semantic.LabelOp(strconv.Itoa(i % forms)).Add(ops)
		cell.Pop()
	}
	return macro.Stop()
}

// findBeside replays a page with a mark that is drawn and one that is not, and checks their places.
// It reports whether the router was asked for its nodes.
func findBeside(t *testing.T, p *Probe, page op.CallOp, x float32) (asked bool) {
	t.Helper()
	p.Reset()
	drawn, call := p.Record()
	dropped, _ := p.Record()
	ops, matrix := new(op.Ops), f32.NewAffine2D(0, -2, x, 0.5, 0, 7.25)
	macro := op.Record(ops)
	moved := op.Affine(matrix).Push(ops)
	call.Add(ops)
	moved.Pop()
	p.nodes = p.nodes[:0]
	p.Replay([]op.CallOp{page, macro.Stop()})
	tu.Equal(t, "the place", p.Place(drawn).Affine2D, matrix)
	tu.Equal(t, "drawn", [2]bool{p.Place(drawn).Drawn, p.Place(dropped).Drawn}, [2]bool{true, false})
	return len(p.nodes) > 0
}

func TestOnlyACrowdedPageIsReadWithoutItsNodes(t *testing.T) {
	const replays = 600
	for _, c := range []struct{ labels, forms, asks int }{
		{250, 1, replays}, {1000, 1000, replays}, {1000, 10, replays}, {1000, 1, 2}, {2000, 1, 1},
	} {
		var p Probe
		page, asks := table(c.labels, c.forms), 0
		for i := range replays {
			if findBeside(t, &p, page, float32(i)) {
				asks++
			}
		}
		tu.Equal(t, strconv.Itoa(c.labels)+" labels in "+strconv.Itoa(c.forms)+" forms: replays with nodes", asks, c.asks)
	}
}

func TestACrowdIsNoticedAsItComesAndGoes(t *testing.T) {
	var p Probe
	few, varied, alike := table(10, 1), table(1000, 1000), table(1000, 1)
	for _, c := range []struct {
		name    string
		page    op.CallOp
		replays int
		asks    bool
	}{
		{"a few", few, 3, true},
		{"a sudden crowd", alike, 2, false},
		{"the crowd has gone", varied, 500, true},
		{"the labels have turned alike", alike, censusInterval + 1, false},
	} {
		asked := false
		for i := range c.replays {
			asked = findBeside(t, &p, c.page, float32(i))
		}
		tu.Equal(t, c.name+": the last replay had nodes", asked, c.asks)
	}
}

func TestManyMarksAreNoCrowd(t *testing.T) {
	var p Probe
	for range 3 {
		p.Reset()
		calls := make([]op.CallOp, 400)
		for i := range calls {
			_, calls[i] = p.Record()
		}
		p.Replay(calls)
		tu.Equal(t, "crowded", p.census.crowded, false)
	}
}
