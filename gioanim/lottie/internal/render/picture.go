package render

import (
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/outline"
)

// picture is a frame, as a tree that is built from its leaves up.
type picture struct {
	steps []step
	nodes []node
	// pending is the nodes that no group has taken yet, from the bottom up. In the end they are the whole picture.
	pending []int
	// taken holds the groups' children.
	taken []int
}

// node is a fill or, if it has children, a group.
type node struct {
	// figure is a fill's shape, or a group's clip. A group with no steps in it is not clipped.
	figure   figure
	brush    brush
	children children
	alpha    float64
	bounds   box
}

// children is a range of the picture's taken nodes. Several groups may share one.
type children struct{ from, to int }

// brush is a texture or, if that is empty, an opaque colour.
type brush struct {
	color    color.NRGBA
	texture  paint.ImageOp
	toPixels outline.Matrix
}

func (n *node) isGroup() bool   { return n.children.to > n.children.from }
func (n *node) hasFigure() bool { return n.figure.to > n.figure.from }

func (p *picture) reset() {
	clear(p.nodes) // They refer to textures.
	p.steps, p.nodes, p.pending, p.taken = p.steps[:0], p.nodes[:0], p.pending[:0], p.taken[:0]
}

func (p *picture) childrenOf(c children) []int { return p.taken[c.from:c.to] }

func (p *picture) bounds(nodes []int) box {
	all := nowhere()
	for _, i := range nodes {
		all.include(p.nodes[i].bounds.low)
		all.include(p.nodes[i].bounds.high)
	}
	return all
}

// stepsIn counts the steps that drawing some nodes gives to Gio.
func (p *picture) stepsIn(c children) (steps int) {
	for _, i := range p.childrenOf(c) {
		n := &p.nodes[i]
		steps += n.figure.to - n.figure.from + p.stepsIn(n.children)
	}
	return steps
}

// add adds a node, unless it cannot be seen.
func (r *Renderer) add(n node) {
	if model.Byte(n.alpha) > 0 && !n.bounds.intersect(r.view).empty() && r.points >= 0 {
		r.pending, r.nodes = append(r.pending, len(r.nodes)), append(r.nodes, n)
	}
}

func (r *Renderer) addFill(f figure, b brush, alpha float64) {
	r.add(node{figure: f, brush: b, alpha: alpha, bounds: f.bounds})
}

// addGroup adds a group with a clip.
func (r *Renderer) addGroup(c children, clip figure, alpha float64) {
	r.add(node{figure: clip, children: c, alpha: alpha, bounds: r.bounds(r.childrenOf(c)).intersect(clip.bounds)})
}

// take removes the pending nodes from first on, for groups to have.
func (p *picture) take(first int) children {
	from := len(p.taken)
	p.taken, p.pending = append(p.taken, p.pending[first:]...), p.pending[:first]
	return children{from, len(p.taken)}
}

// fade gives the pending nodes from first on one opacity.
func (r *Renderer) fade(first int, opacity float64) {
	if opacity < 1 {
		c := r.take(first)
		r.add(node{children: c, alpha: opacity, bounds: r.bounds(r.childrenOf(c))})
	}
}

// emit draws a node. Its alpha is handed down as far as it can be, since Gio's layers are slow.
func (p *picture) emit(gtx layout.Context, index int, alpha float64) {
	n := &p.nodes[index]
	alpha *= n.alpha
	if n.hasFigure() {
		defer p.clip(gtx.Ops, n.figure).Push(gtx.Ops).Pop()
	}
	switch inside := p.childrenOf(n.children); {
	case len(inside) == 1:
		p.emit(gtx, inside[0], alpha)
	case len(inside) == 0 && n.brush.texture.Size().X == 0:
		c := n.brush.color
		c.A = model.Byte(alpha)
		paint.Fill(gtx.Ops, c)
	case model.Byte(alpha) == 255:
		p.emitOpaque(gtx, n)
	default:
		gioanim.Transform{}.Opacity(float32(alpha)).Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			p.emitOpaque(gtx, n)
			return layout.Dimensions{}
		})
	}
}

// emitOpaque draws a group's children, or a fill's texture.
func (p *picture) emitOpaque(gtx layout.Context, n *node) {
	if n.isGroup() {
		for _, child := range p.childrenOf(n.children) {
			p.emit(gtx, child, 1)
		}
		return
	}
	m := &n.brush.toPixels
	if !drawable(*m) {
		return
	}
	placed := op.Affine(f32.NewAffine2D(float32(m.A), float32(m.C), float32(m.E), float32(m.B), float32(m.D), float32(m.F))).Push(gtx.Ops)
	n.brush.texture.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
	placed.Pop()
}
