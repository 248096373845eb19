package shape

import (
	"fmt"
	"strconv"

	"golang.org/x/exp/shiny/iconvg"

	"github.com/brio-anim/brio/tween"
)

// ParseIconVG reads the bytes that widget.NewIcon takes, with their view box.
//
// A shape has one colour, so it is the outline of all the icon's layers
// together. Of an icon with levels of detail, it is the one for 48 pixels.
func ParseIconVG(data []byte) (Shape, error) {
	var w iconWriter
	err := iconvg.Decode(&w, data, nil)
	if err != nil {
		return Shape{}, fmt.Errorf("shape: %w", err)
	}
	whole, err := w.shape(w.text)
	if err != nil || len(w.layers) < 2 {
		return whole, err
	}
	// Layers are filled apart. In one fill they must wind alike, or overlaps would cancel.
	f := whole.figure
	f.fill = nil
	w.layers = append(w.layers, len(w.text))
	for i, end := range w.layers[1:] {
		// The only error left is that of a layer outside the view box, which is empty then.
		layer, _ := w.shape(w.text[w.layers[i]:end])
		regions := newRegions(layer.whole().fill)
		nest(regions)
		for _, r := range regions {
			f.fill = append(f.fill, r.directed())
		}
	}
	return whole, nil
}

// iconWriter writes what the decoder reads as SVG path data, whose commands are the same.
type iconWriter struct {
	box  Box
	text []byte
	// layers holds where each starts in the text.
	layers []int
	// hidden is set at another level of detail.
	hidden bool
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
	width, height := m.ViewBox.AspectRatio()
	w.box = Box{float64(m.ViewBox.Min[0]), float64(m.ViewBox.Min[1]), float64(width), float64(height)}
}

func (w *iconWriter) SetLOD(from, to float32) {
	const height = 48
	w.hidden = height < from || height >= to
}

func (w *iconWriter) StartPath(_ uint8, x, y float32) {
	w.layers = append(w.layers, len(w.text))
	w.write("M", x, y)
}

// Registers hold colours and gradients.
func (*iconWriter) SetCSel(uint8)                     {}
func (*iconWriter) SetNSel(uint8)                     {}
func (*iconWriter) SetCReg(uint8, bool, iconvg.Color) {}
func (*iconWriter) SetNReg(uint8, bool, float32)      {}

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
