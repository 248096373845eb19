package shape

import (
	"fmt"
	"image/color"
	"strconv"

	"golang.org/x/exp/shiny/iconvg"

	"github.com/brio-anim/brio/tween"
)

// ParseIconVG reads the bytes that widget.NewIcon takes, with their view box.
//
// A shape is painted in one colour. Translucent layers, as in a battery that
// is half full, share one opacity and lie under the rest. Of an icon with
// levels of detail, the shape is the one for 48 pixels.
func ParseIconVG(data []byte) (Shape, error) {
	var w iconWriter
	err := iconvg.Decode(&w, data, nil)
	if err != nil {
		return Shape{}, fmt.Errorf("shape: %w", err)
	}
	whole, err := w.shape(w.text)
	if err != nil {
		return Shape{}, err
	}
	f := whole.figure
	f.contours[filled] = nil
	for i, layer := range w.layers {
		text := w.text[layer.start:]
		if i+1 < len(w.layers) {
			text = w.text[layer.start:w.layers[i+1].start]
		}
		how := filled
		if layer.alpha < 0xff {
			how, f.tint = tinted, float64(layer.alpha)/0xff
		}
		// The only error left is that of a layer outside the view box, which is empty then.
		part, _ := w.shape(text)
		regions := newRegions(part.whole().contours[filled])
		nest(regions)
		// Layers that share a fill must wind alike, or their overlaps would cancel.
		for _, r := range regions {
			f.contours[how] = append(f.contours[how], r.directed())
		}
	}
	return whole, nil
}

type iconLayer struct {
	// start is its offset in the text.
	start int
	alpha uint8
}

// iconWriter writes what the decoder reads as SVG path data, whose commands are the same.
type iconWriter struct {
	box    Box
	text   []byte
	layers []iconLayer
	// otherLevel is set at another level of detail, and hidden in a layer that is left out.
	otherLevel, hidden bool
	// The format keeps colours in a ring of registers, addressed back from a selected one.
	palette  iconvg.Palette
	colors   [64]color.RGBA
	selected uint8
}

func (w *iconWriter) shape(text []byte) (Shape, error) {
	path, err := tween.ParsePath(string(text))
	if err != nil {
		return Shape{}, fmt.Errorf("shape: the icon's outline: %w", err)
	}
	return New(path, w.box)
}

func (w *iconWriter) write(command string, numbers ...float32) {
	if w.hidden {
		return
	}
	w.text = append(w.text, command...)
	for _, n := range numbers {
		w.text = append(strconv.AppendFloat(w.text, float64(n), 'g', -1, 32), ' ')
	}
}

func (w *iconWriter) Reset(m iconvg.Metadata) {
	w.palette, w.colors = m.Palette, m.Palette
	width, height := m.ViewBox.AspectRatio()
	w.box = Box{float64(m.ViewBox.Min[0]), float64(m.ViewBox.Min[1]), float64(width), float64(height)}
}

func (w *iconWriter) SetLOD(from, to float32) {
	const height = 48
	w.otherLevel = height < from || height >= to
}

func (w *iconWriter) StartPath(back uint8, x, y float32) {
	c := w.colors[(w.selected-back)%64]
	// A gradient is written as a colour with no alpha and the top bit of blue.
	if c.A == 0 && c.B >= 0x80 {
		c.A = 0xff
	}
	w.hidden = w.otherLevel || c.A == 0
	if !w.hidden {
		w.layers = append(w.layers, iconLayer{len(w.text), c.A})
	}
	w.write("M", x, y)
}

func (w *iconWriter) SetCSel(selected uint8) { w.selected = selected }

func (w *iconWriter) SetCReg(back uint8, advance bool, c iconvg.Color) {
	w.colors[(w.selected-back)%64] = c.Resolve(&w.palette, &w.colors)
	if advance {
		w.selected++
	}
}

// Number registers serve only gradients.
func (*iconWriter) SetNSel(uint8)                {}
func (*iconWriter) SetNReg(uint8, bool, float32) {}

func (w *iconWriter) ClosePathEndPath()               { w.write("Z") }
func (w *iconWriter) ClosePathAbsMoveTo(x, y float32) { w.write("ZM", x, y) }
func (w *iconWriter) ClosePathRelMoveTo(x, y float32) { w.write("Zm", x, y) }

func (w *iconWriter) AbsHLineTo(x float32)                   { w.write("H", x) }
func (w *iconWriter) RelHLineTo(x float32)                   { w.write("h", x) }
func (w *iconWriter) AbsVLineTo(y float32)                   { w.write("V", y) }
func (w *iconWriter) RelVLineTo(y float32)                   { w.write("v", y) }
func (w *iconWriter) AbsLineTo(x, y float32)                 { w.write("L", x, y) }
func (w *iconWriter) RelLineTo(x, y float32)                 { w.write("l", x, y) }
func (w *iconWriter) AbsSmoothQuadTo(x, y float32)           { w.write("T", x, y) }
func (w *iconWriter) RelSmoothQuadTo(x, y float32)           { w.write("t", x, y) }
func (w *iconWriter) AbsQuadTo(x1, y1, x, y float32)         { w.write("Q", x1, y1, x, y) }
func (w *iconWriter) RelQuadTo(x1, y1, x, y float32)         { w.write("q", x1, y1, x, y) }
func (w *iconWriter) AbsSmoothCubeTo(x2, y2, x, y float32)   { w.write("S", x2, y2, x, y) }
func (w *iconWriter) RelSmoothCubeTo(x2, y2, x, y float32)   { w.write("s", x2, y2, x, y) }
func (w *iconWriter) AbsCubeTo(x1, y1, x2, y2, x, y float32) { w.write("C", x1, y1, x2, y2, x, y) }
func (w *iconWriter) RelCubeTo(x1, y1, x2, y2, x, y float32) { w.write("c", x1, y1, x2, y2, x, y) }

// IconVG gives an arc's rotation in turns.
func (w *iconWriter) AbsArcTo(rx, ry, turns float32, large, sweep bool, x, y float32) {
	w.write("A", rx, ry, 360*turns, flag(large), flag(sweep), x, y)
}

func (w *iconWriter) RelArcTo(rx, ry, turns float32, large, sweep bool, x, y float32) {
	w.write("a", rx, ry, 360*turns, flag(large), flag(sweep), x, y)
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
