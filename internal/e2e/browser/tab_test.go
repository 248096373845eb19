//go:build linux

package browser

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// serve builds a package of brio's module to wasm, and returns its address on loopback.
func serve(t *testing.T, pkg string) string {
	server := exec.Command(process.Build(t, "internal/cmd/web"), "-package", pkg)
	server.Dir = process.Root(t)
	return process.NextLine(t, process.Start(t, server))
}

// tab is the one page of a Chromium that lasts as long as the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// newTab opens an empty page of 900 by 700, which can reach no host but loopback.
func newTab(t *testing.T, extra ...chromedp.ExecAllocatorOption) *tab {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], extra, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"),
		chromedp.Env(process.NoBus, "DBUS_SYSTEM_BUS_ADDRESS=disabled:"),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	ctx, giveUp := context.WithTimeout(t.Context(), 2*process.Patience)
	t.Cleanup(giveUp)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	b := &tab{t, ctx}
	b.do(chromedp.EmulateViewport(900, 700))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	tu.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

// get returns an action's result.
func get[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, action)
	tu.NoError(b.t, err)
	return result
}

// preferMotion sets prefers-reduced-motion to "reduce" or "no-preference".
func (b *tab) preferMotion(value string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	tu.NoError(b.t, err)
}

func (b *tab) screenshot() image.Image {
	b.t.Helper()
	shot, err := png.Decode(bytes.NewReader(get(b, chromedp.CaptureScreenshot())))
	tu.NoError(b.t, err)
	return shot
}

// count returns how many pixels on screen have a colour, to 4 bits a channel.
func (b *tab) count(c color.NRGBA) (pixels int) {
	b.t.Helper()
	shot := b.screenshot()
	for y := range shot.Bounds().Dy() {
		for x := range shot.Bounds().Dx() {
			at := color.NRGBAModel.Convert(shot.At(x, y)).(color.NRGBA)
			if at.R>>4 == c.R>>4 && at.G>>4 == c.G>>4 && at.B>>4 == c.B>>4 {
				pixels++
			}
		}
	}
	return pixels
}

func (b *tab) waitForColor(name string, c color.NRGBA) {
	b.t.Helper()
	process.WaitUntil(b.t, "the page shows "+name, func() bool { return b.count(c) > 1000 })
}

// evaluate returns the value of a JavaScript expression, as text.
func (b *tab) evaluate(expression string) string {
	b.t.Helper()
	return get(b, chromedp.Evaluate[string]("String("+expression+")"))
}

// waitFor waits until a JavaScript expression has a value. It outlasts a navigation, during which evaluating fails.
func (b *tab) waitFor(expression string, value any) {
	b.t.Helper()
	want := fmt.Sprint(value)
	for deadline := time.Now().Add(process.Patience); ; time.Sleep(10 * time.Millisecond) {
		got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
		if err == nil && got == want {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %q (error: %v), want %q", expression, got, err, want)
		}
	}
}

// beforeLoad runs a script in each new page, ahead of the page's own.
func (b *tab) beforeLoad(script string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	tu.NoError(b.t, err)
}

// message is an expression for the text that the page shows in place of the program.
const message = `document.body.innerText.trim()`

// open loads a program, and waits until it is uncovered.
func (b *tab) open(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate(address))
	b.waitFor(message, "")
}

func (b *tab) waitForMessage(part string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("%s.includes(%q) || %[1]s", message, part), true)
}
