package scroll

import (
	"image"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

// While a row is carried between lists, every viewport that shares gestures with them finds out where it is in the scene.

// Area returns the view's bounds in the scene, as of the last frame.
func (v *Viewport) Area() (area image.Rectangle, known bool) {
	place := v.spot.Place()
	return place.ToScene(image.Rectangle{Max: v.size}), place.Known
}

// around returns the innermost viewport around this one, or nil.
func (v *Viewport) around() *Viewport {
	for n := v.node.Parent(); n != nil; n = n.Parent() {
		if m, ok := n.Member().(*member); ok {
			return (*Viewport)(m)
		}
	}
	return nil
}

// ScrollNear scrolls, along each axis, the innermost viewport that has an area of the scene near its edge.
// travel is how far that has been moved: it scrolls only toward where it has gone. It reports whether any could.
func (v *Viewport) ScrollNear(gtx *layout.Context, held image.Rectangle, travel f32.Point, dt time.Duration) bool {
	var scrolled [2]bool
	for port := v; port != nil; port = port.around() {
		area, known := port.Area()
		if !known {
			break
		}
		i, way := port.index(), float64(port.main.FConvert(travel).X)
		before, after := port.main.Convert(held.Min.Sub(area.Min)).X, port.main.Convert(area.Max.Sub(held.Max)).X
		towardStart := before < after
		if !scrolled[i] && (way < 0) == towardStart && max(way, -way) > grip.Slop*engine.PixelsPerDp(gtx.Metric) {
			_, scrolled[i] = port.ScrollAtEdge(gtx, towardStart, float64(min(before, after)), dt)
		}
	}
	return scrolled != [2]bool{}
}

// ScrollOnto scrolls this viewport and those around it, to bring an area of the scene into view. It reports whether any has moved.
func (v *Viewport) ScrollOnto(target image.Rectangle, done *Nudges) (moved bool) {
	for port := v; port != nil; port = port.around() {
		area, known := port.Area()
		if !known {
			break
		}
		before, after := port.main.Convert(target.Min.Sub(area.Min)).X, port.main.Convert(area.Max.Sub(target.Max)).X
		distance := float64(max(-before, min(after, 0)))
		if distance -= done.Nudge(port, distance); distance != 0 {
			moved, target = true, target.Add(port.main.Convert(image.Pt(int(distance), 0)))
		}
	}
	return moved
}

// Nudges remembers how far viewports have been nudged, so that they can be put back.
type Nudges []nudge

type nudge struct {
	port     *Viewport
	distance float64
}

// Nudge is [Viewport.Nudge], remembered.
func (n *Nudges) Nudge(port *Viewport, distance float64) (rest float64) {
	if rest = port.Nudge(distance); rest == distance {
		return rest
	}
	i := slices.IndexFunc(*n, func(old nudge) bool { return old.port == port })
	if i < 0 {
		i, *n = len(*n), append(*n, nudge{port: port})
	}
	(*n)[i].distance += distance - rest
	return rest
}

// Undo scrolls the viewports back.
func (n *Nudges) Undo() {
	for _, old := range *n {
		old.port.Nudge(-old.distance)
	}
	*n = nil
}
