package zoom

import (
	"math"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/grip"
)

const (
	// keyStep is how much a key zooms, and the most that one event of the wheel does. arrowStep is in dp.
	keyStep, arrowStep = 1.5, 60
	// wheelRate is how much the scale's logarithm changes for each pixel of the wheel.
	wheelRate = 0.01
	// ctrlTime is how long after a turn with Ctrl the next is expected to have it too.
	ctrlTime = 300 * time.Millisecond
)

// readWheel zooms with Ctrl, and otherwise pans. Gio shares a turn out before it tells whether Ctrl is down. So the
// zoom asks for all of it only if it expects Ctrl, or can hand the rest to a list. Otherwise it asks for at least a pixel, to learn the way.
func (z *Zoom) readWheel(gtx *layout.Context) {
	for {
		var ranges [2]pointer.ScrollRange
		for i := range ranges {
			_, back := z.pan[i].Room(true)
			_, ahead := z.pan[i].Room(false)
			ranges[i] = pointer.ScrollRange{Min: -engine.WholePixels(back), Max: engine.WholePixels(ahead)}
		}
		list, expected := z.node.ListAround(1), ctrlTime-gtx.Now.Sub(z.ctrlAt)
		least := 1
		if list != nil || expected > 0 {
			least = math.MaxInt32
		}
		ranges[1] = pointer.ScrollRange{Min: min(ranges[1].Min, -least), Max: max(ranges[1].Max, least)}
		ev, _ := gtx.Event(pointer.Filter{Target: &z.ctrlAt, Kinds: pointer.Scroll | pointer.Enter, ScrollX: ranges[0], ScrollY: ranges[1]})
		e, ok := ev.(pointer.Event)
		switch scroll := engine.VectorOf(e.Scroll); {
		case !ok && expected > 0 && list == nil:
			engine.Of(gtx).Wake(gtx, expected)
			return
		case !ok:
			return
		case e.Kind == pointer.Enter:
			z.keys = grip.Claim{}
			engine.Of(gtx).Wake(gtx, 0)
		case z.held || !engine.Finite(scroll):
		case e.Modifiers&(key.ModCtrl|key.ModShortcut) != 0:
			if least == 1 && math.Abs(scroll[1]) == 1 {
				scroll[1] *= 20 // The rest has gone elsewhere. This is a notch.
			}
			z.ctrlAt = gtx.Now
			step := max(1/keyStep, min(math.Exp(-wheelRate*scroll[1]), keyStep))
			z.zoomAbout(gtx, engine.VectorOf(e.Position), z.targetScale()*step, z.Motion)
		default:
			z.panBy(0, -scroll[0])
			if rest := z.panBy(1, -scroll[1]); rest != 0 && list != nil {
				list.TakeTurn(*gtx, grip.Turn{Distance: rest, Reveal: e.Source == pointer.Touch})
			}
		}
	}
}

// panBy moves the content as far as it can go, and returns the rest.
func (z *Zoom) panBy(i int, distance float64) (rest float64) {
	a := &z.pan[i]
	_, free := a.Room(distance > 0)
	share := math.Copysign(min(math.Abs(distance), free), distance)
	if share != 0 && !z.growth.Moving() {
		z.keep()
		a.Jump(a.Bounds.Limit(a.Position() + share))
	}
	return distance - share
}

// readKeys takes the keys with Ctrl, and while nothing has the focus also without. Then the arrows pan content that can be panned.
func (z *Zoom) readKeys(gtx *layout.Context) {
	if z.node.Sidelined() {
		return
	}
	if latest, _ := z.keys.Make(gtx, "zoom keys"); !latest {
		return
	}
	required := key.ModShortcut
	if gtx.Focused(nil) {
		required = 0
	}
	middle := [2]float64{z.view[0] / 2, z.view[1] / 2}
	for _, k := range [...]struct {
		name key.Name
		step float64
	}{{"+", keyStep}, {"=", keyStep}, {"-", 1 / keyStep}, {"0", 0}} {
		for grip.KeyPressed(gtx, key.Filter{Name: k.name, Required: required, Optional: key.ModShortcut | key.ModShift}) {
			scale := z.targetScale() * k.step
			if k.step == 0 {
				scale = 1
			}
			z.zoomAbout(gtx, middle, scale, z.Motion)
		}
	}
	for n, name := range [...]key.Name{key.NameLeftArrow, key.NameRightArrow, key.NameUpArrow, key.NameDownArrow} {
		i, forward := n/2, n%2 == 0
		if _, free := z.pan[i].Room(forward); free == 0 || required != 0 {
			continue
		}
		for grip.KeyPressed(gtx, key.Filter{Name: name}) {
			offset := [2]float64{z.pan[0].Target(), z.pan[1].Target()}
			offset[i] += float64(gtx.Dp(arrowStep) * (1 - 2*(n%2)))
			z.keep()
			z.send(gtx, z.targetScale(), offset, z.Motion)
		}
	}
}
