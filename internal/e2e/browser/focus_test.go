//go:build linux

package browser

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// drawnOnDemand spares the time that frames take without a GPU. They paint nothing,
// but for the one that amberPixels asks for, which it searches for the focus's colour.
const drawnOnDemand = `
	let painting = false;
	for (const name of ["clear", "drawArrays", "drawElements"]) {
		const draw = WebGL2RenderingContext.prototype[name];
		WebGL2RenderingContext.prototype[name] = function (...args) { if (painting) draw.apply(this, args) };
	}
	globalThis.amberPixels = () => {
		painting = true;
		visualViewport.dispatchEvent(new Event("resize"));
		painting = false;
		const canvas = document.querySelector("canvas"), { width, height } = canvas;
		const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
		copy.drawImage(canvas, 0, 0);
		const rgba = copy.getImageData(0, 0, width, height).data, found = [];
		for (let i = 0; i < width * height; i++) {
			if (Math.abs(rgba[4*i] - 0xc2) <= 40 && Math.abs(rgba[4*i + 1] - 0x7a) <= 40 && rgba[4*i + 2] < 0x70) {
				found.push([i % width, Math.floor(i / width)]);
			}
		}
		return found;
	};`

// Each stop of the showcase draws an amber ring, so one that is hidden, cut off or unmarked leaves no whole ring.
func TestEveryTabStopIsOnScreen(t *testing.T) {
	address := serve(t, "./gioexample")
	// The bars have nine stops. These are about as many as each page adds.
	least := map[string]int{"gallery": 180, "inbox": 6, "curves": 49, "springs": 5, "time": 2, "timeline": 4}
	for _, size := range []image.Point{{900, 640}, {320, 560}} {
		for page, stops := range least {
			t.Run(fmt.Sprintf("%s at %dx%d", page, size.X, size.Y), func(t *testing.T) {
				b := newTab(t)
				b.do(chromedp.EmulateViewport(int64(size.X), int64(size.Y)))
				b.preferMotion("reduce")
				b.beforeLoad(traced + drawnOnDemand)
				b.open(address + "#" + page)
				b.waitFor("drawn", page)
				if found := b.tabRound(); found < 9+stops {
					t.Errorf("Tab went round in %d stops, of at least %d", found, 9+stops)
				}
			})
		}
	}
}

// tabRound presses Tab until the focus is back at the first stop, and returns how many there are.
func (b *tab) tabRound() (stops int) {
	b.t.Helper()
	var first, last image.Rectangle
	for ; stops < 400; stops++ {
		b.do(chromedp.KeyEvent(kb.Tab))
		b.settle()
		rings := ringsIn(get(b, chromedp.Evaluate[[][2]int]("amberPixels()")))
		if len(rings) != 1 {
			b.t.Errorf("stop %d, after the one at %v, shows the whole rings %v", stops, last, rings)
			continue
		}
		if last = rings[0]; stops == 0 {
			first = last
		} else if last == first {
			return stops
		}
	}
	b.t.Fatal("Tab never came round")
	return stops
}

// settle waits until a traced program has answered its input, and has stopped drawing.
func (b *tab) settle() {
	b.t.Helper()
	b.evaluate("idle = 0")
	b.waitFor("idle > 3", true)
}

// ringsIn returns the bounds of each thin outline, among some pixels, that has all four sides.
func ringsIn(pixels [][2]int) (rings []image.Rectangle) {
	amber := map[image.Point]bool{}
	for _, p := range pixels {
		amber[image.Pt(p[0], p[1])] = true
	}
	for start := range amber {
		patch, bounds := takePatch(amber, start)
		middle := bounds.Min.Add(bounds.Max).Div(2)
		hasSide := func(x, y int, inward image.Point) bool {
			return patch[image.Pt(x, y)] || patch[image.Pt(x, y).Add(inward)]
		}
		if min(bounds.Dx(), bounds.Dy()) >= 16 && len(patch) < 7*(bounds.Dx()+bounds.Dy()) &&
			hasSide(middle.X, bounds.Min.Y, image.Pt(0, 1)) && hasSide(middle.X, bounds.Max.Y-1, image.Pt(0, -1)) &&
			hasSide(bounds.Min.X, middle.Y, image.Pt(1, 0)) && hasSide(bounds.Max.X-1, middle.Y, image.Pt(-1, 0)) {
			rings = append(rings, bounds)
		}
	}
	return rings
}

// takePatch removes from a set the pixels that are joined to start, and returns them.
func takePatch(pixels map[image.Point]bool, start image.Point) (patch map[image.Point]bool, bounds image.Rectangle) {
	patch = map[image.Point]bool{}
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; pixels[at] {
			delete(pixels, at)
			patch[at], bounds = true, bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			for i := range 9 {
				queue = append(queue, at.Add(image.Pt(i%3-1, i/3-1)))
			}
		}
	}
	return patch, bounds
}
