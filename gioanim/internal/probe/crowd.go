package probe

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/op"
)

// A router takes quadratic time to give IDs to nodes that are alike, such as the labels
// of a table of zeros. A probe reads such a crowded page another way: it focuses each
// mark, and asks where the focus is. That allocates in Gio, and tells nothing of clips.

const (
	// maxSteps is how many steps for each node the router may spend on IDs. It is then about as slow as the rest of a replay.
	maxSteps = 150
	// censusInterval is how many replays pass between two counts of a page that is not crowded.
	censusInterval = 16
)

// census decides whether a page is crowded.
type census struct {
	crowded bool
	// wait is how many replays are left until the next count, and nodes how many the last one had.
	wait, nodes int
	alike       map[input.SemanticDesc]int
}

// skip reports whether this replay can do without the router's nodes.
func (c *census) skip() bool {
	c.wait--
	return c.crowded && c.wait > 0
}

// count counts a page's nodes, if that is due or there are many more than before.
func (c *census) count(nodes []input.SemanticNode) {
	if c.wait > 0 && len(nodes) <= 2*c.nodes {
		return
	}
	c.crowded, c.wait, c.nodes = false, censusInterval, len(nodes)
	if len(nodes) <= 2*maxSteps {
		return
	}
	if c.alike == nil {
		c.alike = make(map[input.SemanticDesc]int)
	}
	var steps int64
	for i := range nodes {
		if desc := nodes[i].Desc; desc.Gestures == 0 { // A node with a handler is told apart by its tag.
			desc.Bounds = image.Rectangle{}
			steps += int64(c.alike[desc])
			c.alike[desc]++
		}
	}
	clear(c.alike)
	if each := int(steps / int64(len(nodes))); each > maxSteps {
		// The next count needs IDs too. This wait spreads their cost at one step for each node and replay.
		c.crowded, c.wait = true, each
	}
}

// replayCrowded finds the marks of a crowded page. Each seems to be in an endless clip of its own.
func (p *Probe) replayCrowded(recordings []op.CallOp) {
	for _, m := range p.marks[:p.used] {
		p.router.Event(m.focusFilter)
	}
	p.replay(recordings)
	p.known = 0 // The router forgets the IDs that nobody asks for.
	endless := f32.Pt(math.MaxFloat32, math.MaxFloat32)
	for i, m := range p.marks[:p.used] {
		p.router.Source().Execute(key.FocusCmd{Tag: &m.across})
		t := p.router.EditorState().Selection.Transform
		origin := t.Transform(f32.Point{}).Round()
		m.across.ends = image.Rectangle{origin, t.Transform(f32.Pt(armLength, 0)).Round()}
		m.down.ends = image.Rectangle{origin, t.Transform(f32.Pt(0, armLength)).Round()}
		m.across.drawn = t != f32.AffineId() // What is drawn is magnified, and what is parked is not.
		m.across.clip = Clip{endless.Mul(-1), endless, input.SemanticID(i + 1)}
	}
}
