// Package nav shows a stack of pages, with a swipe from the edge to go back.
//
//	if stack.Popped(gtx) {
//		keys = keys[:len(keys)-1]
//	}
//	stack.Layout(gtx, keys, page)
//
// The program owns the slice of keys: append one to open a page. Use it inside a gioanim.Scene.
package nav

import (
	"image/color"
	"slices"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/internal/edge"
)

// Stack shows the page for the last of the program's keys. A new page slides in over the old, which
// moves less and dims. A gioanim.Glide that is in both flies between them. At rest only the top page is laid out.
type Stack[K comparable] struct {
	// Push is the transition to a page that was not in the stack, and Pop that back to one that was.
	// Unless they are set, pages slide.
	Push, Pop gioanim.Transition
	// NoSwipe turns the swipe from the edge off.
	NoSwipe bool

	pages  gioanim.Switch[place[K]]
	swipe  gioanim.Drag
	edge   edge.Strip
	back   gioanim.Claim
	redraw redraw
	// keys are the last layout's, and top is the page that it showed.
	keys []K
	top  place[K]
	// popping is set if that page was gone back to.
	popping bool
	// While held is set a swipe holds the pages. It caught them at the progress start.
	held  bool
	start float32
	// velocity is that of a swipe which has committed, in pages per second.
	velocity float32
	// pops is how often the user has gone back without the program being told, since the frame askedAt.
	pops    int
	askedAt time.Time
	// overdue is set once the program has had a whole frame in which to ask.
	overdue bool
}

// place names a page. A key may be in the stack twice, and nth tells those apart.
type place[K comparable] struct {
	key K
	nth int
}

func topOf[K comparable](keys []K) (p place[K]) {
	p.key = keys[len(keys)-1]
	for _, k := range keys[:len(keys)-1] {
		if k == p.key {
			p.nth++
		}
	}
	return p
}

// Layout shows the page for the last key, and calls page for each that is on screen. A page
// fills the largest size that the constraints allow. Edit keys in any way between calls.
// A page may do so too, which shows in the next frame. After a click or a tap there is one;
// after anything else, such as a key, ask for it with an op.InvalidateCmd.
func (s *Stack[K]) Layout(gtx layout.Context, keys []K, page func(layout.Context, K) layout.Dimensions) layout.Dimensions {
	size := gtx.Constraints.Max
	if len(keys) == 0 {
		s.pages, s.keys, s.pops, s.held = gioanim.Switch[place[K]]{}, s.keys[:0], 0, false
		return layout.Dimensions{Size: gtx.Constraints.Min}
	}
	forward := float32(1)
	if gtx.Locale.Direction.Progression() == system.TowardOrigin {
		forward = -1
	}
	s.expire(gtx)
	s.follow(keys)
	hasBack := false
	if len(keys) > 1 {
		hasBack, _ = s.back.Make(gtx, "Back")
	}
	if len(keys) > 1 && !s.NoSwipe {
		s.swipe.NoCoast = true
		s.edge.Begin(gtx, &s.swipe, layout.Horizontal, forward < 0, true)
		s.followSwipe(gtx, forward*float32(max(1, size.X)))
	} else if s.held {
		s.letGo(0)
	}
	gtx.Constraints = layout.Exact(size)
	s.pages.Layout(gtx, s.top, s.transition(forward), func(gtx layout.Context, p place[K]) layout.Dimensions {
		page(gtx, p.key)
		return layout.Dimensions{Size: size}
	})
	s.edge.End(gtx, &s.swipe)
	s.redraw.layout(gtx, size)
	if hasBack {
		s.readBack(gtx)
	}
	return layout.Dimensions{Size: size}
}

// Popped reports, once for each time, that the user has gone back: by Back, or by a swipe. Take the last key off your
// slice before the next Layout, or the page stays. It never reports that for the only page.
func (s *Stack[K]) Popped(layout.Context) bool {
	if s.pops == 0 {
		return false
	}
	s.pops--
	return true
}

// Moving reports whether a page is entering, leaving or held.
func (s *Stack[K]) Moving() bool { return s.pages.Moving() }

// follow takes in an edit of the keys.
func (s *Stack[K]) follow(keys []K) {
	if slices.Equal(keys, s.keys) {
		return
	}
	if top := topOf(keys); top != s.top {
		was := 0
		for _, k := range s.keys {
			if k == top.key {
				was++
			}
		}
		if s.held {
			s.letGo(s.velocity)
		}
		s.top, s.popping = top, top.nth < was
		if !s.popping { // A new page goes before whatever was opened earlier.
			s.back = gioanim.Claim{}
			s.edge.Renew()
		}
	}
	clear(s.keys)
	s.keys, s.pops, s.overdue = append(s.keys[:0], keys...), min(s.pops, len(keys)-1), false
}

// expire forgets that the user has gone back, if the program doesn't ask.
func (s *Stack[K]) expire(gtx layout.Context) {
	if s.pops == 0 || gtx.Now.Equal(s.askedAt) {
		return
	}
	if s.overdue {
		s.pops = 0
	}
	s.askedAt, s.overdue = gtx.Now, true
	gtx.Execute(op.InvalidateCmd{})
}

func (s *Stack[K]) pop(gtx layout.Context) {
	s.pops, s.askedAt, s.overdue = s.pops+1, gtx.Now, false
	gtx.Execute(op.InvalidateCmd{})
}

// readBack claims Back only while there is a page to go back to, so that at the last the system gets it.
func (s *Stack[K]) readBack(gtx layout.Context) {
	for len(s.keys)-s.pops > 1 {
		ev, ok := gtx.Event(key.Filter{Name: key.NameBack})
		if !ok {
			return
		}
		if e, _ := ev.(key.Event); e.State == key.Press {
			s.pop(gtx)
		}
	}
}

func (s *Stack[K]) transition(forward float32) gioanim.Transition {
	const parallax = 0.3
	over, under := gioanim.Slide(forward, 0), gioanim.Slide(-parallax*forward, 0).And(gioanim.Custom(dim)).Beneath()
	if s.popping || s.held {
		return s.Pop.Or(under.Exit(over))
	}
	return s.Push.Or(over.Exit(under))
}

func dim(gtx layout.Context, progress float32, content op.CallOp) {
	const darkest = 0x50
	content.Add(gtx.Ops)
	paint.FillShape(gtx.Ops, color.NRGBA{A: uint8(darkest * (1 - progress))}, clip.Rect{Max: gtx.Constraints.Max}.Op())
}
