package nav

import (
	"gioui.org/f32"
	"gioui.org/layout"
)

// followSwipe holds the pages under the finger. width is the page's, with the sign of the way back.
func (s *Stack[K]) followSwipe(gtx layout.Context, width float32) {
	beneath := topOf(s.keys[:len(s.keys)-1])
	released := s.swipe.Released(gtx)
	if !s.swipe.Dragging() && !released {
		if s.held && s.pops == 0 { // The program has been told, and has kept the page.
			s.letGo(0)
		}
		return
	}
	if !s.held {
		s.held, s.start = true, s.pages.Progress(beneath)
	}
	progress := s.start + s.swipe.Value().X/width
	s.pages.Hold(beneath, progress)
	if !released {
		return
	}
	// A swipe that commits stays held for a frame, in which the program pops the page.
	throw := s.swipe.Throw()
	s.velocity = throw.Velocity.X / width
	if s.pages.Release(s.velocity) && !throw.Cancelled {
		s.pages.Hold(beneath, progress)
		s.pop(gtx)
	} else {
		s.letGo(s.velocity)
	}
}

// letGo ends a hold, with a velocity in pages per second.
func (s *Stack[K]) letGo(velocity float32) {
	s.pages.Release(velocity)
	s.swipe.Jump(f32.Point{})
	s.held, s.velocity, s.popping = false, 0, true
}
