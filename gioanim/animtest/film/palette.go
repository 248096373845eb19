package film

import (
	"image"
	"image/color"
	"math"
)

// shade is a colour in a picture, and the palette entry nearest to it so far.
type shade struct {
	color    color.RGBA
	weight   float64
	entry    uint8
	distance float64
}

// quantize returns the pixels of next within bounds, with those that are the
// same in previous left transparent. It stores them in pix, which must be large enough.
func quantize(pix []uint8, previous, next *image.RGBA, bounds image.Rectangle) *image.Paletted {
	eachChange := func(visit func(x, y int, c color.RGBA)) {
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			for x := bounds.Min.X; x < bounds.Max.X; x++ {
				if c := next.RGBAAt(x, y); c != previous.RGBAAt(x, y) {
					visit(x, y, c)
				}
			}
		}
	}
	var shades []shade
	index := make(map[color.RGBA]int)
	eachChange(func(_, _ int, c color.RGBA) {
		i, known := index[c]
		if !known {
			i, index[c] = len(shades), len(shades)
			shades = append(shades, shade{color: c, distance: math.MaxInt32})
		}
		shades[i].weight++
	})
	out := &image.Paletted{Pix: pix[:bounds.Dx()*bounds.Dy()], Stride: bounds.Dx(), Rect: bounds, Palette: choosePalette(shades)}
	clear(out.Pix)
	eachChange(func(x, y int, c color.RGBA) { out.SetColorIndex(x, y, shades[index[c]].entry) })
	return out
}

// choosePalette keeps adding the shade whose absence would show most. Flat areas
// so get their exact colour, and do not flicker from frame to frame.
func choosePalette(shades []shade) color.Palette {
	// A shade may be left out while its pixels times its squared error stay
	// under this. Fewer colours in the edges of text compress much better.
	const unnoticed = 2000
	palette := color.Palette{color.RGBA{}}
	for len(palette) < 256 {
		var worst shade
		for _, s := range shades {
			if s.weight*s.distance > worst.weight*worst.distance {
				worst = s
			}
		}
		if worst.weight*worst.distance < unnoticed {
			break
		}
		for i := range shades {
			s := &shades[i]
			r, g, b := float64(s.color.R)-float64(worst.color.R), float64(s.color.G)-float64(worst.color.G), float64(s.color.B)-float64(worst.color.B)
			if distance := r*r + g*g + b*b; distance < s.distance {
				s.entry, s.distance = uint8(len(palette)), distance
			}
		}
		palette = append(palette, worst.color)
	}
	return palette
}
