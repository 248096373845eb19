package gioanim

import (
	"image"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
)

// shared is the part of a Scene that its widgets reach through gtx.Values.
// Its methods accept nil, which stands for no scene.
type shared struct {
	engine.Clock
	gestures gestures
	glides   sceneGlides

	// size is the room that the scene has, and resized says that it has just changed.
	size    image.Point
	resized bool
	// latest is the room in the last layout, in the frame at sizedAt. enabled says that one in that frame was.
	latest  image.Point
	sizedAt time.Time
	enabled bool
	// layered is set once this layout may have drawn something translucent.
	layered bool
}

func sharedOf(gtx *layout.Context) *shared {
	s, _ := gtx.Values[engine.Key].(*shared)
	return s
}

func (s *shared) noteSize(gtx *layout.Context) {
	if !gtx.Now.Equal(s.sizedAt) {
		if !s.enabled { // The last frame's disabled layout was no measurement after all.
			s.size = s.latest
		}
		s.sizedAt, s.enabled = gtx.Now, false
	}
	s.resized = gtx.Constraints.Max != s.size
	s.latest, s.enabled = gtx.Constraints.Max, s.enabled || gtx.Enabled()
	if gtx.Enabled() || s.size == (image.Point{}) { // A disabled layout may be a measurement.
		s.size = gtx.Constraints.Max
	}
}

// windowResized reports whether the scene's size has changed with this layout.
// What follows from that is not animated.
func (s *shared) windowResized() bool { return s != nil && s.resized }
