package model

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // The formats that the specification lists.
	_ "image/jpeg"
	_ "image/png"
	"math"
	"strings"

	"gioui.org/op/paint"
	_ "golang.org/x/image/webp"

	"github.com/brio-anim/brio/internal/path"
)

// Image is an image asset.
type Image struct {
	// Op is empty if the image is missing, or is never seen.
	Op paint.ImageOp
	// Size is the box that the image covers.
	Size path.Point

	source         string
	loaded, opaque bool
	// problem says why there is no Op.
	problem string
}

func (r *reader) image(id string) *Image {
	if known := r.images[id]; known != nil {
		return known
	}
	asset := r.assets[id]
	if slot := r.slots.object(asset.text("sid")).object("p"); slot.has("p") {
		asset = slot
	}
	r.images[id] = &Image{Size: path.Pt(asset.number("w", 0), asset.number("h", 0)), source: cmp.Or(asset.text("p"), id)}
	return r.images[id]
}

// load decodes an image that is in the file itself. Nothing else is ever opened.
func (r *reader) load(m *Image) {
	if m.loaded {
		return
	}
	data := r.imageData(m.source)
	m.loaded, m.problem = true, "an embedded image that is damaged, or is not PNG, JPEG, GIF or WebP"
	if data == nil && !strings.HasPrefix(m.source, "data:") {
		m.problem = fmt.Sprintf("a missing image (%.80q)", m.source)
	}
	m.source = ""
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return
	}
	if max(config.Width, config.Height) > maxImageSide {
		r.fail(fmt.Errorf("an image is %d by %d pixels; the limit is %d a side", config.Width, config.Height, maxImageSide))
	} else if r.pixels += config.Width * config.Height; r.pixels > maxPixels {
		r.fail(fmt.Errorf("its images have more than the limit of %d pixels", maxPixels))
	}
	if r.err != nil {
		return
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || decoded.Bounds().Empty() {
		return
	}
	pixels := texture(decoded)
	m.Op, m.opaque, m.problem = paint.NewImageOp(pixels), pixels.Opaque(), ""
	if m.Size.X <= 0 || m.Size.Y <= 0 {
		m.Size = path.Pt(float64(config.Width), float64(config.Height))
	}
}

func (r *reader) imageData(source string) []byte {
	if strings.HasPrefix(source, "data:") {
		_, encoded, _ := strings.Cut(source, ",")
		// What cannot be decoded is reported as a damaged image.
		data, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "= \r\n"))
		return data
	}
	data, err := r.archive.image(source)
	r.fail(err)
	return data
}

func texture(source image.Image) *image.RGBA {
	straight := image.NewNRGBA(image.Rectangle{Max: source.Bounds().Size()})
	draw.Draw(straight, straight.Rect, source, source.Bounds().Min, draw.Src)
	var known [256][256]uint8
	for pixel := straight.Pix; len(pixel) > 0; pixel = pixel[4:] {
		alpha := pixel[3]
		for c := 0; c < 3 && alpha < 255; c++ {
			// The table holds one more than the value, so that zero means unknown.
			entry := &known[alpha][pixel[c]]
			if *entry == 0 {
				*entry = min(premultiply(pixel[c], alpha), 254) + 1
			}
			pixel[c] = *entry - 1
		}
	}
	return &image.RGBA{Pix: straight.Pix, Stride: straight.Stride, Rect: straight.Rect}
}

// Texel returns a colour as Gio reads it from a texture: premultiplied in linear light, and then encoded as sRGB.
func Texel(c color.NRGBA) color.RGBA {
	if c.A == 255 {
		return color.RGBA(c)
	}
	return color.RGBA{R: premultiply(c.R, c.A), G: premultiply(c.G, c.A), B: premultiply(c.B, c.A), A: c.A}
}

func premultiply(channel, alpha uint8) uint8 {
	v := float64(channel) / 255
	if v <= 0.04045 {
		v /= 12.92
	} else {
		v = math.Pow((v+0.055)/1.055, 2.4)
	}
	v *= float64(alpha) / 255
	if v <= 0.0031308 {
		return Byte(v * 12.92)
	}
	return Byte(1.055*math.Pow(v, 1/2.4) - 0.055)
}
