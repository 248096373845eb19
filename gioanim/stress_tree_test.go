package gioanim_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"time"
	"weak"

	"gioui.org/f32"
	"gioui.org/gesture"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/tween/ease"
)

type partKind int

const (
	leafPart partKind = iota
	glidePart
	switchPart
	pagerPart
	listPart
	gridPart
	dragPart
	presencePart
	partKinds
)

// part is one widget of a random tree. It fills its room, so that every change in it is one that brio animates.
type part struct {
	name     string
	kind     partKind
	axis     layout.Axis
	motion   gioanim.Motion
	style    gioanim.Transition
	children []*part
	// choice is the page, the place or the visibility that the program wants.
	choice, depth int
	send          bool

	button   widget.Clickable
	glide    gioanim.Glide
	pages    gioanim.Switch[*part]
	pager    gioanim.Pager
	list     gioanim.List[*part, *part]
	grid     gioanim.Grid[*part, *part]
	drag     gioanim.Drag
	presence gioanim.Presence
}

// forest makes parts, and remembers each without keeping it alive.
type forest struct {
	*rand.Rand
	made []weak.Pointer[part]
}

func (f *forest) grow(depth int) *part {
	p := &part{axis: layout.Axis(f.IntN(2)), depth: depth, choice: 1}
	f.made = append(f.made, weak.Make(p))
	if depth > 0 {
		p.kind = 1 + partKind(f.IntN(int(partKinds-1)))
	}
	p.name = fmt.Sprint(p.kind, "#", len(f.made))
	duration := time.Duration(100+f.IntN(400)) * ms
	p.motion = []gioanim.Motion{{}, gioanim.Spring(duration, 0.4), gioanim.Tween(duration, ease.InOutCubic), gioanim.Tween(duration, nil).After(60 * ms)}[f.IntN(4)]
	p.style = []gioanim.Transition{{}, gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0)), gioanim.Scale(0.5).And(gioanim.Fade())}[f.IntN(3)].With(p.motion)
	for range [partKinds]int{glidePart: 1, switchPart: 2, pagerPart: 3, listPart: 4, gridPart: 4, dragPart: 1, presencePart: 1}[p.kind] {
		p.children = append(p.children, f.grow(depth-1))
	}
	return p
}

// edit changes one part somewhere in the tree, as a program would.
func (f *forest) edit(p *part) {
	n := len(p.children)
	if p.depth > 1 && n > 0 && f.IntN(3) > 0 {
		f.edit(p.children[f.IntN(n)])
		return
	}
	p.choice, p.send = f.IntN(3), true
	switch at := f.IntN(n + 1); {
	case p.kind == switchPart && at < n && f.IntN(2) == 0:
		p.children[at] = f.grow(p.depth - 1)
	case p.kind != listPart && p.kind != gridPart:
	case p.choice == 0:
		p.children = slices.Insert(p.children, at, f.grow(p.depth-1))
	case p.choice == 1:
		p.children = slices.Delete(p.children, at, min(n, at+1))
	default:
		f.Shuffle(n, func(i, j int) { p.children[i], p.children[j] = p.children[j], p.children[i] })
	}
}

// settled returns a new tree with the same data, and the user's scrolling, but no past.
func (p *part) settled() *part {
	fresh := &part{name: p.name, kind: p.kind, axis: p.axis, choice: p.choice, send: p.send}
	fresh.pager.Jump(p.pager.Page())
	fresh.drag.Jump(p.drag.Target())
	fresh.list.Position, fresh.grid.Position = p.list.Position, p.grid.Position
	for _, child := range p.children {
		fresh.children = append(fresh.children, child.settled())
	}
	return fresh
}

func samePart(p *part) *part { return p }

func (p *part) layout(gtx layout.Context) layout.Dimensions {
	size := gtx.Constraints.Max
	gtx.Constraints.Min = size
	labelled(gtx, p.name, size.X, size.Y)
	send := p.send && gtx.Enabled()
	p.send = p.send && !send
	switch p.kind {
	case glidePart:
		defer op.Offset(image.Pt(30, 20).Mul(p.choice)).Push(gtx.Ops).Pop()
		gtx.Constraints = layout.Exact(size.Mul(4 - p.choice/2).Div(4))
		p.glide.Layout(gtx, p.motion, p.children[0].layout)
	case switchPart:
		p.pages.Layout(gtx, p.children[p.choice%2], p.style, func(gtx layout.Context, page *part) layout.Dimensions { return page.layout(gtx) })
	case pagerPart:
		p.pager.Axis, p.pager.Motion = p.axis, p.motion
		if send {
			p.pager.To(gtx, p.choice, p.motion)
		}
		p.pager.Layout(gtx, 3, func(gtx layout.Context, i int) layout.Dimensions { return p.children[i].layout(gtx) })
	case listPart:
		p.list.Axis, p.list.Transition, p.list.Scroller.Bounce, p.list.LongPress = p.axis, p.style, p.depth%2 == 0, true
		p.list.Layout(gtx, p.children, samePart, func(gtx layout.Context, row *part) layout.Dimensions {
			gtx.Constraints.Max = p.axis.Convert(image.Pt(160, p.axis.Convert(size).Y))
			return row.layout(gtx)
		})
	case gridPart:
		p.grid.Columns, p.grid.Transition = 1+p.choice%2, p.style
		p.grid.Layout(gtx, p.children, samePart, func(gtx layout.Context, cell *part) layout.Dimensions {
			gtx.Constraints.Max.Y = 160
			return cell.layout(gtx)
		})
	case dragPart:
		far := p.axis.FConvert(f32.Pt(80, 0))
		p.drag.Axis, p.drag.Max, p.drag.Snaps, p.drag.Motion = gesture.Axis(p.axis), far, []f32.Point{{}, far}, p.motion
		if send {
			p.drag.To(gtx, p.drag.Snaps[p.choice%2], p.motion)
		}
		p.drag.Layout(gtx, p.children[0].layout)
	case presencePart:
		p.presence.Layout(gtx, p.choice > 0, p.style, p.children[0].layout)
	default:
		p.button.Layout(gtx, filling)
	}
	return layout.Dimensions{Size: size}
}
