//go:build linux

package browser

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// permit grants or denies "clipboard-read" or "clipboard-write".
func (b *tab) permit(name string, setting cdpbrowser.PermissionSetting) {
	b.t.Helper()
	params := cdpbrowser.SetPermissionParams{Permission: &cdpbrowser.PermissionDescriptor{Name: name}, Setting: setting}
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetPermission, params)
	tu.NoError(b.t, err)
}

// copyText puts a text on the clipboard, as Ctrl+C in another page would.
func (b *tab) copyText(text string) {
	b.t.Helper()
	b.press(kb.F2) // A page may copy only after the visitor has done something.
	script := `(addEventListener("copy", e => { e.clipboardData.setData("text/plain", %s); e.preventDefault() }, { once: true }), document.execCommand("copy"))`
	tu.Equal(b.t, "copied", b.evaluate(fmt.Sprintf(script, strconv.QuoteToASCII(text))), "true")
}

// pasteBy presses a key whose meaning, in the browser, is to paste. With no name it is a menu's Paste.
func (b *tab) pasteBy(name string, modifiers int64) {
	b.t.Helper()
	for _, params := range []input.DispatchKeyEventParams{
		{Type: "rawKeyDown", Key: name, Modifiers: modifiers, Commands: []string{"paste"}},
		{Type: "keyUp", Key: name, Modifiers: modifiers},
	} {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, params)
		tu.NoError(b.t, err)
	}
}

const ctrl, shift = 2, 8

// clipboards are the ways in which a browser may offer its clipboard.
var clipboards = map[string]func(*tab){
	"denied":  func(b *tab) { b.permit("clipboard-read", "denied") },
	"granted": func(b *tab) { b.permit("clipboard-read", "granted") },
	"missing": func(b *tab) { b.beforeLoad(`delete Navigator.prototype.clipboard`) },
}

func TestPasteIntoAField(t *testing.T) {
	address := serve(t, "./internal/e2e/testdata/controls")
	for name, setUp := range clipboards {
		t.Run("the clipboard is "+name, func(t *testing.T) {
			b := newTab(t)
			setUp(b)
			b.open(address)
			b.typeInTheField("ab")
			b.copyText("é1")
			b.press(kb.ArrowLeft)
			b.pasteBy("v", ctrl)
			b.waitFor("state.text", "aé1b")
			b.pasteBy("Insert", shift)
			b.waitFor("state.text", "aé1é1b")
			b.press(kb.ArrowRight, kb.ModifierShift)
			b.pasteBy("", 0)
			b.waitFor("state.text", "aé1é1é1")
			b.press("!")
			b.waitFor("state.text", "aé1é1é1!")
			// This Ctrl+V finds nothing to paste.
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "v", Modifiers: ctrl})
			tu.NoError(t, err)
			b.press("?")
			b.waitFor("state.text", "aé1é1é1!?")
			tu.Equal(t, "boxes", b.evaluate(`document.querySelectorAll("dialog").length`), "0")

			b.evaluate(`(other = document.body.appendChild(document.createElement("input")), other.focus())`)
			b.pasteBy("v", ctrl)
			b.waitFor("other.value", "é1")
		})
	}
	t.Run("a paste that nothing wanted is not kept", func(t *testing.T) {
		b := newTab(t)
		b.permit("clipboard-read", "granted")
		b.open(address)
		b.copyText("old")
		b.pasteBy("v", ctrl)
		b.copyText("new")
		b.press(kb.F2)
		tu.Equal(t, "read", get(b, chromedp.Evaluate[string]("navigator.clipboard.readText()", chromedp.EvalAwaitPromise)), "new")
	})
	t.Run("on a Mac", func(t *testing.T) {
		b := newTab(t)
		b.beforeLoad(`Object.defineProperty(navigator, "platform", { value: "MacIntel" })`)
		b.open(address)
		b.typeInTheField("a")
		b.copyText("b")
		const command = 4
		b.pasteBy("v", command)
		b.waitFor("state.text", "ab")
	})
}

var (
	red, blue   = color.NRGBA{R: 255}, color.NRGBA{B: 255}
	teal, coral = color.NRGBA{R: 0x0d, G: 0x85, B: 0x7a}, color.NRGBA{R: 0xd9, G: 0x48, B: 0x2f}
)

func square(fill string) string {
	return `<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="` + fill + `"/></svg>`
}

// largeLottie is a blue square, in a file of 3 MB.
var largeLottie = `{"w": 10, "h": 10, "fr": 30, "ip": 0, "op": 30, "nm": "` + strings.Repeat("long ", 600_000) + `",
	"layers": [{"ty": 1, "sc": "#0000ff", "sw": 10, "sh": 10, "ip": 0, "op": 30, "ks": {}}]}`

// openTraced opens the showcase with reduced motion, and waits until it rests.
func (b *tab) openTraced(address string) {
	b.t.Helper()
	b.preferMotion("reduce")
	b.beforeLoad(traced)
	b.open(address)
	b.settle()
}

func TestPasteAndCopyInTheGallery(t *testing.T) {
	address := serve(t, "./gioexample")
	const box = `document.querySelector("dialog[open] textarea:focus") !== null`

	t.Run("keys paste a file", func(t *testing.T) {
		b := newTab(t)
		b.permit("clipboard-read", "denied")
		b.openTraced(address + "#gallery/your-own-file")
		b.copyText(square("red"))
		b.pasteBy("v", ctrl)
		b.waitForColor("the SVG", red)
		b.copyText(largeLottie)
		b.pasteBy("v", ctrl)
		b.waitForColor("the Lottie file", blue)
		// A file that is copied in a file manager has its name for text.
		b.evaluate(fmt.Sprintf(`(clipboardData = new DataTransfer(), clipboardData.setData("text/plain", "a.svg"),
			clipboardData.items.add(new File([%q], "a.svg", { type: "image/svg+xml" })),
			document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })))`, square("red")))
		b.waitForColor("the file's content", red)
	})

	for name, setUp := range clipboards {
		t.Run("a phone pastes when the clipboard is "+name, func(t *testing.T) {
			b := newTab(t)
			setUp(b)
			b.bePhone()
			b.openTraced(address + "#gallery/your-own-file")
			tapPaste := func() {
				b.settle()
				b.do(chromedp.TapXY(195, 405))
			}
			b.copyText(square("red"))
			tapPaste()
			if name == "granted" {
				b.waitForColor("the SVG", red)
				return
			}
			b.waitFor(box, true)
			_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: square("blue")})
			tu.NoError(t, err)
			b.press(kb.Escape)
			b.waitFor(`document.querySelector("dialog")`, "null")
			b.settle()
			tu.Equal(t, "pixels of what Escape gave up", b.count(blue), 0)
			tapPaste()
			b.waitFor(box, true)
			b.pasteBy("", 0)
			b.waitForColor("the SVG", red)

			tapPaste()
			b.waitFor(box, true)
			_, err = chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: square("blue")})
			tu.NoError(t, err)
			b.evaluate(`document.querySelector("dialog button").click()`)
			b.waitForColor("what the keyboard typed", blue)
		})
	}

	pressCopy := func(b *tab, until string, c color.NRGBA) {
		process.WaitUntil(b.t, "the button says "+until, func() bool {
			b.do(chromedp.MouseClickXY(copyX, copyY), chromedp.MouseEvent(chromedp.MouseMoved, 5, 5))
			b.settle()
			return isNear(b.screenshot().At(copyX-22, copyY+10), c)
		})
	}
	for name, refuse := range map[string]func(*tab){
		"denied":  func(b *tab) { b.permit("clipboard-write", "denied") },
		"missing": clipboards["missing"],
	} {
		t.Run("Copy owns up when the clipboard is "+name, func(t *testing.T) {
			b := newTab(t)
			refuse(b)
			b.openTraced(address + "#gallery/switch")
			pressCopy(b, "Refused", coral)
		})
	}

	t.Run("what Copy gives runs, with text", func(t *testing.T) {
		b := newTab(t)
		b.permit("clipboard-read", "granted")
		b.permit("clipboard-write", "granted")
		b.openTraced(address + "#gallery/switch")
		pressCopy(b, "Copied", teal)
		source := filepath.Join(t.TempDir(), "main.go")
		program := get(b, chromedp.Evaluate[string]("navigator.clipboard.readText()", chromedp.EvalAwaitPromise))
		tu.NoError(t, os.WriteFile(source, []byte(program), 0o600))

		b.open(serve(t, source))
		// Only the demo's numeral is indigo.
		process.WaitUntil(t, "a numeral is drawn", func() bool { return b.count(color.NRGBA{R: 0x4b, G: 0x47, B: 0xd6}) > 200 })
	})
}

// The Copy button of a demo that is at the top of the page.
const copyX, copyY = 836, 85

func isNear(c color.Color, want color.NRGBA) bool {
	got := color.NRGBAModel.Convert(c).(color.NRGBA)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 12 }
	return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
}
