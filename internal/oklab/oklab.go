// Package oklab converts between 8-bit sRGB and premultiplied Oklab, with the
// matrices that Björn Ottosson published for the colour space.
//
// Oklab gives a colour as a lightness L and two axes, a from green to red and b
// from blue to yellow, in which equal steps look about equal. Premultiplied
// means that all three are multiplied by alpha, so that a transparent colour
// adds no hue to a blend. A level is an 8-bit sRGB value. Decoding turns it into
// linear light, from 0 to 1, and encoding turns that back.
package oklab

import (
	"image/color"
	"math"

	"github.com/brio-anim/brio/internal/num"
)

// encodeSteps is fine enough that no entry is a quarter of a level off, even
// near black where sRGB is steepest, so every colour converts back to itself.
const encodeSteps = 8191

var decoded, encoded = tables()

func tables() (decoded [256]float64, encoded [encodeSteps + 1]uint8) {
	step := 0
	for level := range decoded {
		decoded[level] = toLinear(float64(level) / 255)
		for limit := toLinear((float64(level)+0.5)/255) * encodeSteps; step <= encodeSteps && float64(step) < limit; step++ {
			encoded[step] = uint8(level)
		}
	}
	return decoded, encoded
}

func toLinear(v float64) float64 {
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

func encode(linear float64) uint8 {
	return encoded[int(num.Clamp(linear*encodeSteps+0.5, 0, encodeSteps))]
}

// FromNRGBA returns L, a and b, each times alpha, and alpha.
func FromNRGBA(c color.NRGBA) [4]float64 {
	r, g, b, alpha := decoded[c.R], decoded[c.G], decoded[c.B], float64(c.A)/255
	l := alpha * math.Cbrt(0.4122214708*r+0.5363325363*g+0.0514459929*b)
	m := alpha * math.Cbrt(0.2119034982*r+0.6806995451*g+0.1073969566*b)
	s := alpha * math.Cbrt(0.0883024619*r+0.2817188376*g+0.6299787005*b)
	return [4]float64{
		0.2104542553*l + 0.7936177850*m - 0.0040720468*s,
		1.9779984951*l - 2.4285922050*m + 0.4505937099*s,
		0.0259040371*l + 0.7827717662*m - 0.8086757660*s,
		alpha,
	}
}

// ToNRGBA inverts FromNRGBA, clamping each channel.
func ToNRGBA(lightness, a, b, alpha float64) color.NRGBA {
	if !(alpha > 0) {
		return color.NRGBA{}
	}
	if alpha != 1 {
		lightness, a, b = lightness/alpha, a/alpha, b/alpha
	}
	l := lightness + 0.3963377774*a + 0.2158037573*b
	m := lightness - 0.1055613458*a - 0.0638541728*b
	s := lightness - 0.0894841775*a - 1.2914855480*b
	l, m, s = l*l*l, m*m*m, s*s*s
	return color.NRGBA{
		R: encode(4.0767416621*l - 3.3077115913*m + 0.2309699292*s),
		G: encode(-1.2684380046*l + 2.6097574011*m - 0.3413193965*s),
		B: encode(-0.0041960863*l - 0.7034186147*m + 1.7076147010*s),
		A: uint8(num.Clamp(alpha*255+0.5, 0, 255)),
	}
}
