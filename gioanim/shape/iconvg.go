package shape

import (
	"fmt"
	"image/color"

	"golang.org/x/exp/shiny/iconvg"

	"github.com/brio-anim/brio/internal/path"
	"github.com/brio-anim/brio/tween"
)

// maxIconSize is the most bytes that ParseIconVG reads. Each may be a whole segment.
const maxIconSize = 2 << 20

// ParseIconVG reads the bytes that widget.NewIcon takes, with their view box.
//
// A shape is painted in one colour. Translucent layers, as in a battery that
// is half full, share one opacity and lie under the rest. Of an icon with
// levels of detail, the shape is the one for 48 pixels. Data over 2 MiB
// or 100,000 segments is refused.
func ParseIconVG(data []byte) (Shape, error) {
	if len(data) > maxIconSize {
		return Shape{}, fmt.Errorf("shape: the icon of %d bytes is over the limit of %d MiB", len(data), maxIconSize>>20)
	}
	var icon iconBuilder
	err := iconvg.Decode(&icon, data, nil)
	if err != nil {
		return Shape{}, fmt.Errorf("shape: %w", err)
	}
	outline, err := icon.outline.Path()
	if err != nil {
		return Shape{}, fmt.Errorf("shape: the icon's outline: %w", err)
	}
	contours := outline.Contours()
	frame, err := newFrame(contours, icon.box)
	if err != nil {
		return Shape{}, err
	}
	tinted, solid := layer{coat: plainFill()}, layer{coat: plainFill()}
	for i, source := range icon.layers {
		part := contours[source.first:]
		if i+1 < len(icon.layers) {
			part = contours[source.first:icon.layers[i+1].first]
		}
		if !frame.reach(part).touches(frame.visible()) {
			continue
		}
		l := &solid
		if source.alpha < 0xff {
			l, tinted.opacity = &tinted, float64(source.alpha)/0xff
		}
		regions := newRegions(frame.contours(part))
		nest(regions)
		// Layers that share a fill must wind alike, or their overlaps would cancel.
		for _, r := range regions {
			l.contours = append(l.contours, r.directed())
		}
	}
	return Shape{figure: plainFigure(tween.Path(outline), frame, frame.contours(contours), tinted, solid)}, nil
}

// iconLayer is one of an icon's filled paths.
type iconLayer struct {
	// first is the index of its first contour in the outline.
	first int
	alpha uint8
}

// iconBuilder is an [iconvg.Destination] that gathers the visible layers in one path.
type iconBuilder struct {
	box    Box
	layers []iconLayer
	// outline gets the visible layers, and discarded the others.
	outline, discarded path.Builder
	// current is the one of those two that is being drawn to.
	current *path.Builder
	// otherLevel is set while the layers are for another level of detail.
	otherLevel bool
	// The format keeps colours in a ring of registers, addressed back from a selected one.
	palette  iconvg.Palette
	colors   [64]color.RGBA
	selected uint8
}

func (b *iconBuilder) Reset(m iconvg.Metadata) {
	b.palette, b.colors = m.Palette, m.Palette
	width, height := m.ViewBox.AspectRatio()
	b.box = Box{float64(m.ViewBox.Min[0]), float64(m.ViewBox.Min[1]), float64(width), float64(height)}
}

func (b *iconBuilder) SetLOD(from, to float32) {
	const height = 48
	b.otherLevel = height < from || height >= to
}

func (b *iconBuilder) SetCSel(selected uint8) { b.selected = selected }

func (b *iconBuilder) SetCReg(back uint8, advance bool, c iconvg.Color) {
	b.colors[(b.selected-back)%64] = c.Resolve(&b.palette, &b.colors)
	if advance {
		b.selected++
	}
}

// Number registers serve only gradients.
func (*iconBuilder) SetNSel(uint8)                {}
func (*iconBuilder) SetNReg(uint8, bool, float32) {}

func (b *iconBuilder) StartPath(back uint8, x, y float32) {
	c := b.colors[(b.selected-back)%64]
	// A gradient is written as a colour with no alpha and the top bit of blue.
	if c.A == 0 && c.B >= 0x80 {
		c.A = 0xff
	}
	if b.otherLevel || c.A == 0 {
		b.current, b.discarded = &b.discarded, path.Builder{}
	} else {
		b.current = &b.outline
		b.layers = append(b.layers, iconLayer{first: b.outline.Contours(), alpha: c.A})
	}
	b.current.MoveTo(absolute(x, y))
}

func absolute(x, y float32) point { return pt(float64(x), float64(y)) }

func (b *iconBuilder) relative(x, y float32) point { return b.current.Pen().Plus(absolute(x, y)) }

func (b *iconBuilder) ClosePathEndPath() { b.current.Close() }

func (b *iconBuilder) ClosePathAbsMoveTo(x, y float32) {
	b.current.Close()
	b.current.MoveTo(absolute(x, y))
}

func (b *iconBuilder) ClosePathRelMoveTo(x, y float32) {
	b.current.Close()
	b.current.MoveTo(b.relative(x, y))
}

func (b *iconBuilder) AbsHLineTo(x float32)         { b.current.LineTo(pt(float64(x), b.current.Pen().Y)) }
func (b *iconBuilder) AbsVLineTo(y float32)         { b.current.LineTo(pt(b.current.Pen().X, float64(y))) }
func (b *iconBuilder) RelHLineTo(x float32)         { b.RelLineTo(x, 0) }
func (b *iconBuilder) RelVLineTo(y float32)         { b.RelLineTo(0, y) }
func (b *iconBuilder) AbsLineTo(x, y float32)       { b.current.LineTo(absolute(x, y)) }
func (b *iconBuilder) RelLineTo(x, y float32)       { b.current.LineTo(b.relative(x, y)) }
func (b *iconBuilder) AbsSmoothQuadTo(x, y float32) { b.current.SmoothQuadTo(absolute(x, y)) }
func (b *iconBuilder) RelSmoothQuadTo(x, y float32) { b.current.SmoothQuadTo(b.relative(x, y)) }

func (b *iconBuilder) AbsQuadTo(x1, y1, x, y float32) {
	b.current.QuadTo(absolute(x1, y1), absolute(x, y))
}

func (b *iconBuilder) RelQuadTo(x1, y1, x, y float32) {
	b.current.QuadTo(b.relative(x1, y1), b.relative(x, y))
}

func (b *iconBuilder) AbsSmoothCubeTo(x2, y2, x, y float32) {
	b.current.SmoothCubeTo(absolute(x2, y2), absolute(x, y))
}

func (b *iconBuilder) RelSmoothCubeTo(x2, y2, x, y float32) {
	b.current.SmoothCubeTo(b.relative(x2, y2), b.relative(x, y))
}

func (b *iconBuilder) AbsCubeTo(x1, y1, x2, y2, x, y float32) {
	b.current.CubeTo(absolute(x1, y1), absolute(x2, y2), absolute(x, y))
}

func (b *iconBuilder) RelCubeTo(x1, y1, x2, y2, x, y float32) {
	b.current.CubeTo(b.relative(x1, y1), b.relative(x2, y2), b.relative(x, y))
}

func (b *iconBuilder) AbsArcTo(rx, ry, turns float32, large, sweep bool, x, y float32) {
	b.current.ArcTo(iconArc(rx, ry, turns, large, sweep), absolute(x, y))
}

func (b *iconBuilder) RelArcTo(rx, ry, turns float32, large, sweep bool, x, y float32) {
	b.current.ArcTo(iconArc(rx, ry, turns, large, sweep), b.relative(x, y))
}

// iconArc converts an arc from IconVG, which gives its rotation in turns.
func iconArc(rx, ry, turns float32, large, sweep bool) path.Arc {
	return path.Arc{Radii: absolute(rx, ry), Degrees: 360 * float64(turns), Large: large, Sweep: sweep}
}
