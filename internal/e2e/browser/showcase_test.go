//go:build linux

package browser

import (
	"image/color"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// traced runs the showcase with -trace. It keeps the page of the latest frame in
// "drawn", and in "idle" how many of the browser's frames have passed without one.
const traced = `
	Object.defineProperty(globalThis, "Go", { configurable: true, set(Go) {
		Object.defineProperty(globalThis, "Go", { value: class extends Go { argv = ["js", "-trace"] } });
	} });
	console.log = line => { drawn = line.match(/page=(\w+)/)[1].toLowerCase(); idle = 0 };
	(function count() { globalThis.idle++; requestAnimationFrame(count) })();`

func TestShowcase(t *testing.T) {
	address := serve(t, "./gioexample")
	for name, test := range map[string]func(*tab, string){
		"it paints":                              paints,
		"each page has an address":               pagesHaveAddresses,
		"keys turn the page, and Back undoes":    backAndForward,
		"a demo has an address":                  demosHaveAddresses,
		"Back closes a message":                  backClosesAMessage,
		"it links to the manual":                 linksToTheManual,
		"the first screen moves, and then rests": movesAndRests,
		"a wrong address is corrected":           wrongAddress,
		"a refused history entry is survived":    refusedEntry,
		"it follows reduced motion":              followsReducedMotion,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			// Drawing without a GPU costs by the pixel.
			b.do(chromedp.EmulateViewport(640, 480))
			b.beforeLoad(traced)
			test(b, address)
		})
	}
}

func paints(b *tab, address string) {
	b.open(address)
	b.waitFor("drawn", "gallery")
	process.WaitUntil(b.t, "the page shows more than a flat colour", func() bool {
		shot, colors := b.screenshot(), map[color.Color]bool{}
		for y := range shot.Bounds().Dy() {
			for x := range shot.Bounds().Dx() {
				colors[shot.At(x, y)] = true
			}
		}
		return len(colors) > 100
	})
}

func pagesHaveAddresses(b *tab, address string) {
	b.open(address + "#Curves")
	b.waitFor("drawn", "curves")
	b.waitFor("document.title", "Curves · brio")
	for _, name := range []string{"inbox", "springs", "time", "timeline", "gallery", "curves"} {
		b.evaluate(`location.hash = "` + name + `"`)
		b.waitFor("drawn + location.hash", name+"#"+name)
	}
	b.evaluate("history.go(-2)")
	b.waitFor("drawn + location.hash", "timeline#timeline")
}

func demosHaveAddresses(b *tab, address string) {
	indigo := color.NRGBA{R: 0x4b, G: 0x47, B: 0xd6}
	b.preferMotion("reduce")
	b.open(address + "#gallery/Stack-of-pages")
	b.waitFor("document.title", "Gallery: stack of pages · brio")
	process.WaitUntil(b.t, "the demo's page shows", func() bool { return b.count(indigo) > 50_000 })
	b.evaluate(`location.hash = "gallery/gestures"`)
	b.waitFor("document.title", "Gallery: gestures · brio")
	b.settle()
	b.do(chromedp.MouseClickXY(50, 125))
	b.waitFor("location.hash", "#gallery/carousel")
	b.evaluate("history.go(-2)")
	process.WaitUntil(b.t, "the demo's page shows again", func() bool { return b.count(indigo) > 50_000 })
}

func backClosesAMessage(b *tab, address string) {
	b.preferMotion("reduce")
	b.open(address + "#inbox")
	b.settle()
	list := b.screenshot()
	b.do(chromedp.MouseClickXY(300, 180), chromedp.MouseEvent(chromedp.MouseMoved, 2, 2))
	b.waitFor("location.hash", "#inbox/primary-1")
	b.evaluate("history.back()")
	b.waitFor("document.title", "Inbox · brio")
	// This is the second row's avatar.
	process.WaitUntil(b.t, "the list is back", func() bool { return b.screenshot().At(45, 240) == list.At(45, 240) })
	b.evaluate("history.forward()")
	process.WaitUntil(b.t, "the message is back", func() bool { return b.screenshot().At(45, 240) != list.At(45, 240) })
	// Closing it in the app is going back too, so that Back does not open it again.
	b.do(chromedp.KeyEvent(kb.Escape))
	b.waitFor("location.hash", "#inbox")
	b.evaluate("history.forward()")
	b.waitFor("location.hash", "#inbox/primary-1")
}

func linksToTheManual(b *tab, address string) {
	b.do(chromedp.EmulateViewport(900, 640))
	b.open(address)
	b.waitFor("drawn", "gallery")
	b.do(chromedp.MouseClickXY(603, 195))
	b.waitFor(`document.querySelector("main h1")?.textContent`, "brio")
	b.evaluate(`[...document.links].find(a => a.textContent === "Getting started").click()`)
	b.waitFor(`document.querySelector("main h1")?.textContent`, "Getting started")
}

func movesAndRests(b *tab, address string) {
	b.do(chromedp.EmulateViewport(320, 560))
	b.open(address)
	b.waitFor("drawn", "gallery")
	// The second cover turns a row of tiles into a column, and back.
	first := b.screenshot().At(240, 200)
	process.WaitUntil(b.t, "a cover moves", func() bool { return b.screenshot().At(240, 200) != first })
	b.waitFor("idle > 120", true)
}

// turnByKeys presses Tab and Enter until another page is open. The tabs come early in the focus order.
func (b *tab) turnByKeys(from string) (to string) {
	b.t.Helper()
	b.waitFor("drawn", from)
	for range 10 {
		for _, key := range []string{kb.Tab, kb.Enter} {
			b.press(key)
			// Gio draws the answer to a key in the browser's next frame.
			get(b, chromedp.Evaluate[bool](`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`, chromedp.EvalAwaitPromise))
		}
		to = b.evaluate("drawn")
		if to != from {
			return to
		}
	}
	b.t.Fatal("no key turned the page")
	return ""
}

func backAndForward(b *tab, address string) {
	b.open(address)
	second := b.turnByKeys("gallery")
	b.waitFor("location.hash", "#"+second)
	third := b.turnByKeys(second)
	b.waitFor("location.hash", "#"+third)
	b.evaluate("history.back()")
	b.waitFor("drawn + location.hash", second+"#"+second)
	b.evaluate("history.forward()")
	b.waitFor("drawn + location.hash", third+"#"+third)
	b.evaluate("history.go(-2)")
	b.waitFor("drawn + location.hash", "gallery")
	b.evaluate("setTimeout(() => history.back())")
	b.waitFor("location.href", "about:blank")
}

func wrongAddress(b *tab, address string) {
	b.open(address + "#nowhere")
	b.waitFor("drawn + location.hash", "gallery#gallery")
	b.evaluate(`location.hash = "inbox/nowhere"`)
	b.waitFor("drawn + location.hash", "inbox#inbox")
	tu.Equal(b.t, "entries, with the empty page's", b.evaluate("history.length"), "3")
}

func refusedEntry(b *tab, address string) {
	b.beforeLoad(`history.pushState = () => { throw new DOMException("too many calls", "SecurityError") }`)
	b.open(address)
	b.turnByKeys(b.turnByKeys("gallery"))
	tu.Equal(b.t, "message", b.evaluate(message), "")
}

// The Time page's dots never rest, unless motion is reduced.
func followsReducedMotion(b *tab, address string) {
	b.preferMotion("reduce")
	b.open(address + "#time")
	b.waitFor("idle > 10", true)
	b.preferMotion("no-preference")
	b.evaluate(`(busy = 0, function count() { busy = idle < 3 ? busy + 1 : 0; requestAnimationFrame(count) }())`)
	b.waitFor("busy > 30", true)
	b.preferMotion("reduce")
	b.waitFor("idle > 10", true)
}
