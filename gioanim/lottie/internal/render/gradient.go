package render

import (
	"image"
	"image/color"
	"maps"
	"math"

	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/lottie/internal/model"
	"github.com/brio-anim/brio/internal/num"
	"github.com/brio-anim/brio/internal/outline"
	"github.com/brio-anim/brio/internal/path"
)

// maxTexels is how much a renderer keeps in textures. A frame that needs more gets coarse ones for the rest.
const maxTexels = 4 << 20

// gradients keeps textures. Gio's own gradient has two stops, and blends them in linear light.
//
// A texture is in its gradient's space, where that runs from 0 to 1, so moving the gradient needs no new one.
type gradients struct {
	textures map[textureKey]*texture
	// kept counts the texels of all textures, and used those of this frame's.
	kept, used int
	// colors and alphas are the stops of the gradient at hand. An alpha is in the last channel.
	colors, alphas []stop
}

type stop struct {
	offset   float64
	channels [4]float64
}

type textureKey struct {
	// stops is a hash.
	stops uint64
	size  image.Point
	// reach is how far the texture goes from 0, each way. Gio does not repeat a texture's edge.
	reach float64
	// focus is where a radial gradient starts, along x.
	focus float64
}

type texture struct {
	op paint.ImageOp
	// passing is set if keyframes are changing it, and used while this frame has it.
	passing, used bool
}

func (g *gradients) endFrame() {
	full := g.kept > maxTexels
	maps.DeleteFunc(g.textures, func(key textureKey, t *texture) bool {
		drop := !t.used && (t.passing || full)
		if t.used = false; drop {
			g.kept -= key.size.X * key.size.Y
		}
		return drop
	})
	g.used = 0
}

// gradient returns a brush that covers a box of pixels.
func (r *Renderer) gradient(of *model.Gradient, t float64, toPixels outline.Matrix, visible box) brush {
	g := &r.gradients
	key, passing := textureKey{}, r.readStops(of, t)
	key.stops = g.hash()
	start := of.Start.Point(t)
	axis := of.End.Point(t).Minus(start)
	if of.Highlight != nil {
		const atEdge = 0.99
		axis, key.focus = axis.Turned(of.Angle.Scalar(t)*math.Pi/180), num.Clamp(of.Highlight.Scalar(t)/100, -atEdge, atEdge)
		passing = passing || of.Highlight.Moves()
	}
	space := outline.Matrix{A: axis.X, B: axis.Y, C: -axis.Y, D: axis.X, E: start.X, F: start.Y}.Then(toPixels)
	visible = visible.inset(-2)
	if !drawable(space) { // A gradient of no length is its last colour.
		last := stop{channels: g.at(math.Inf(1))}
		g.colors, g.alphas = append(g.colors[:0], last), g.alphas[:0]
		key, space = textureKey{stops: g.hash()}, outline.Scale(visible.high.X, visible.high.Y)
	}
	need := visible.transformed(space.Inverse())
	farthest := max(-need.low.X, need.high.X)
	if of.Highlight == nil {
		key.reach = max(4, powerOfTwo(farthest))
		key.size = image.Pt(int(min(512*key.reach, 4096)), 1)
	} else {
		key.reach = max(1, powerOfTwo(max(farthest, -need.low.Y, need.high.Y)))
		side := int(num.Clamp(powerOfTwo(float64(max(r.built.size.X, r.built.size.Y))), 128, 512))
		if passing {
			side = min(side, 256)
		}
		key.size, need.low.Y, need.high.Y = image.Pt(side, side), -key.reach, key.reach
	}
	if g.used > maxTexels {
		key.size = image.Pt(32, min(key.size.Y, 32))
	}
	texels := outline.Matrix{
		A: 2 * key.reach / float64(key.size.X), D: (need.high.Y - need.low.Y) / float64(key.size.Y), E: -key.reach, F: need.low.Y,
	}
	return brush{texture: g.texture(key, passing), toPixels: texels.Then(space)}
}

func powerOfTwo(atLeast float64) float64 {
	fraction, exponent := math.Frexp(num.Clamp(atLeast, 1, 1e15))
	if fraction == 0.5 {
		exponent--
	}
	return math.Ldexp(1, exponent)
}

// readStops sets the stops at hand, and reports whether they are between keyframes.
func (r *Renderer) readStops(of *model.Gradient, t float64) (passing bool) {
	g := &r.gradients
	from, to, progress := of.Stops.Between(t)
	number := func(i int) float64 { return from[i] + (to[i]-from[i])*progress }
	g.colors, g.alphas = g.colors[:0], g.alphas[:0]
	for i := 0; i < 4*of.Colors; i += 4 {
		g.colors = append(g.colors, stop{number(i), r.mix(from[i+1:], to[i+1:], progress)})
	}
	for i := 4 * of.Colors; i+1 < len(from); i += 2 {
		g.alphas = append(g.alphas, stop{number(i), [4]float64{3: number(i + 1)}})
	}
	return progress != 0
}

// hash is FNV-1a over whole numbers, with their high bits folded down.
func (g *gradients) hash() uint64 {
	sum := uint64(14695981039346656037) + uint64(len(g.colors))
	add := func(v float64) {
		sum = (sum ^ math.Float64bits(v)) * 1099511628211
		sum ^= sum >> 29
	}
	for _, stops := range [...][]stop{g.colors, g.alphas} {
		for _, s := range stops {
			add(s.offset)
			for _, channel := range s.channels {
				add(channel)
			}
		}
	}
	return sum
}

// at returns the colour at an offset.
func (g *gradients) at(offset float64) [4]float64 {
	c := between(g.colors, offset)
	if len(g.alphas) > 0 {
		c[3] *= between(g.alphas, offset)[3]
	}
	return c
}

func between(stops []stop, offset float64) (c [4]float64) {
	for i, s := range stops {
		if offset < s.offset && i > 0 {
			part := (offset - stops[i-1].offset) / (s.offset - stops[i-1].offset)
			for k := range c {
				c[k] += (s.channels[k] - c[k]) * part
			}
			break
		}
		if c = s.channels; offset < s.offset {
			break
		}
	}
	return c
}

func (g *gradients) texture(key textureKey, passing bool) paint.ImageOp {
	t := g.textures[key]
	if t == nil {
		if g.textures == nil {
			g.textures = map[textureKey]*texture{}
		}
		t = &texture{op: paint.NewImageOp(g.paint(key)), passing: passing}
		g.textures[key] = t
		g.kept += key.size.X * key.size.Y
	}
	if !t.used {
		t.used = true
		g.used += key.size.X * key.size.Y
	}
	return t.op
}

func (g *gradients) paint(key textureKey) *image.RGBA {
	const last = 255
	var ramp [last + 1]color.RGBA
	for i := range ramp {
		channels := g.at(float64(i) / last)
		c := model.Color(channels[:])
		c.A = model.Byte(channels[3])
		ramp[i] = model.Texel(c)
	}
	texels, step := image.NewRGBA(image.Rectangle{Max: key.size}), 2*key.reach/float64(key.size.X)
	for y := range key.size.Y {
		for x := range key.size.X {
			offset := (float64(x)+0.5)*step - key.reach
			if key.size.Y > 1 {
				offset = radialOffset(path.Pt(offset-key.focus, (float64(y)+0.5)*step-key.reach), key.focus)
			}
			texels.SetRGBA(x, y, ramp[int(num.Clamp(offset, 0, 1)*last+0.5)])
		}
	}
	return texels
}

// radialOffset returns what part of the way from the focus to the unit circle a step from the focus is.
func radialOffset(step path.Point, focus float64) float64 {
	along, squeeze := step.X*focus, 1-focus*focus
	return (along + math.Sqrt(along*along+step.Squared()*squeeze)) / squeeze
}
