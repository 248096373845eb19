package gioanim

import (
	"image"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/locate"
)

// Locator finds out where a widget is drawn, which Gio does not tell. The answer is known
// when the outermost [Scene]'s layout ends, so it is the last frame's. When it changes,
// another frame is drawn. Without a Scene there is no answer.
//
// A frame with a Locator is searched once more, as for a [Glide]. Use one only while you need it.
type Locator struct {
	// Lost, if set, is called at the end of the first frame in which the widget is no longer drawn.
	Lost func(layout.Context)

	spot locate.Spot
	size image.Point
}

// Layout lays out w.
func (l *Locator) Layout(gtx layout.Context, w layout.Widget) layout.Dimensions {
	l.spot.Wakes, l.spot.Lost = true, &l.Lost
	l.spot.Mark(&gtx)
	dims := w(gtx)
	l.size = dims.Size
	return dims
}

// Bounds returns the widget's area in the scene, with any part that is clipped. It reports false if the widget was not drawn.
func (l *Locator) Bounds() (image.Rectangle, bool) {
	place := l.spot.Place()
	return place.ToScene(image.Rectangle{Max: l.size}), place.Known
}

// Room returns the scene's area in the widget's own coordinates, for keeping something beside the widget
// on screen. If it reports false, only the size is right, and without a scene that is zero.
func (l *Locator) Room() (image.Rectangle, bool) {
	place := l.spot.Place()
	return place.Room(), place.Known
}
