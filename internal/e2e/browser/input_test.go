//go:build linux

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// The middles of the rows of testdata/controls.
const firstY, fieldY, lastY, dragY = 50, 150, 250, 350

// keyboardUp is an expression for what makes a phone raise its keyboard.
const keyboardUp = `document.activeElement.matches(":read-write:not([inputmode=none])")`

func TestInput(t *testing.T) {
	address := serve(t, "./internal/e2e/testdata/controls")
	for name, test := range map[string]func(*tab){
		"keys work without a keyboard on screen": keysWork,
		"Tab enters and leaves a text field":     tabThroughAField,
		"only a text field raises the keyboard":  tapsAndTheKeyboard,
		"a press outlasts leaving a field":       pressOutlastsAField,
		"the browser keeps its shortcuts":        browserKeepsShortcuts,
		"the page's own fields keep their keys":  otherFieldsKeepKeys,
		"typing goes on after another window":    typingAfterAnotherWindow,
		"a drag released outside ends":           releaseOutside,
		"a finger drags":                         fingerDrags,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.open(address)
			b.waitFor("state.focus", "")
			test(b)
		})
	}
}

// press first lets frames pass, since Gio drops a Tab that comes while another event waits for one.
func (b *tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.evaluate(`(passed = 0, (function count() { if (++passed < 4) requestAnimationFrame(count) })())`)
	b.waitFor("passed", 4)
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

func (b *tab) mouse(kind input.DispatchMouseEventType, x, y float64) {
	b.t.Helper()
	b.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (b *tab) touch(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	b.t.Helper()
	points := append([]*input.TouchPoint{}, fingers...)
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	tu.NoError(b.t, err)
}

func (b *tab) bePhone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b *tab) typeInTheField(text string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(150, fieldY))
	b.waitFor(keyboardUp, true)
	b.press(text)
	b.waitFor("state.text", text)
}

func keysWork(b *tab) {
	b.evaluate(`(raised = false, addEventListener("focusin", () => raised ||= ` + keyboardUp + `))`)
	b.press(kb.Tab)
	b.waitFor("state.focus", "first")
	b.press(kb.Enter)
	b.waitFor("state.heard", "first ")
	b.press(" ")
	b.waitFor("state.heard", "first first ")
	b.press(kb.Tab, kb.ModifierShift)
	b.waitFor("state.focus", "last")
	b.press(kb.Escape + kb.ArrowLeft + kb.ArrowUp + kb.ArrowRight + kb.ArrowDown)
	b.waitFor("state.heard", "first first ⎋ ← ↑ → ↓ ")
	tu.Equal(b.t, "a keyboard was raised", b.evaluate("raised"), "false")
}

func tabThroughAField(b *tab) {
	b.press(kb.Tab)
	b.waitFor("state.focus", "first")
	b.press(kb.Tab)
	b.waitFor(keyboardUp, true)
	b.press("a c")
	b.waitFor("state.text", "a c")
	b.press(kb.Backspace)
	b.waitFor("state.text", "a ")
	b.press(kb.Tab)
	b.waitFor("state.focus", "last")
	b.waitFor(keyboardUp, false)
	b.press(kb.Enter)
	b.waitFor(`state.heard.endsWith("last ")`, true)
	tu.Equal(b.t, "the window has the focus", b.evaluate("state.windowFocused"), "true")
	tu.Equal(b.t, "text", b.evaluate("state.text"), "a ")
}

func tapsAndTheKeyboard(b *tab) {
	b.bePhone()
	b.do(chromedp.TapXY(150, firstY))
	b.waitFor("state.heard", "first ")
	tu.Equal(b.t, "a button raised the keyboard", b.evaluate(keyboardUp), "false")
	b.do(chromedp.TapXY(150, fieldY))
	b.waitFor(keyboardUp, true)
	// A phone's keyboard sends text, and no keys.
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: "héllo"})
	tu.NoError(b.t, err)
	b.waitFor("state.text", "héllo")
	b.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 150, Y: lastY})
	b.waitFor(keyboardUp, false)
	b.touch(input.DispatchTouchEventTypeTouchEnd)
	b.waitFor("state.heard", "first last ")
}

func pressOutlastsAField(b *tab) {
	b.typeInTheField("a")
	b.mouse(chromedp.MousePressed, 150, lastY)
	b.waitFor(keyboardUp, false)
	b.mouse(chromedp.MouseReleased, 150, lastY)
	b.waitFor(`state.heard.endsWith("last ")`, true)
}

func browserKeepsShortcuts(b *tab) {
	// Having looked, the listener holds each key back, so that the browser stays on the page.
	b.evaluate(`(taken = [], addEventListener("keydown", e => { taken.push(e.defaultPrevented); e.preventDefault() }))`)
	b.press("2", kb.ModifierCtrl)
	b.press(kb.ArrowLeft, kb.ModifierAlt)
	b.press(kb.ArrowLeft, kb.ModifierMeta)
	b.press(kb.ArrowLeft)
	b.waitFor("taken", "false,false,false,true")
}

func otherFieldsKeepKeys(b *tab) {
	b.evaluate(`(other = document.body.appendChild(document.createElement("input")), other.focus())`)
	b.press("ab" + kb.Backspace)
	b.waitFor("other.value", "a")
	b.evaluate("other.blur()")
	b.press(kb.Escape)
	b.waitFor("state.heard", "⎋ ")
}

// The focus leaves for a frame here, since a headless browser has no other window to give it to.
func typingAfterAnotherWindow(b *tab) {
	b.typeInTheField("a")
	b.evaluate(`document.body.appendChild(document.createElement("iframe")).contentWindow.focus()`)
	b.waitFor("state.windowFocused", false)
	b.evaluate("window.focus()")
	b.waitFor(keyboardUp, true)
	b.press("b")
	b.waitFor("state.text", "ab")
}

func releaseOutside(b *tab) {
	b.mouse(chromedp.MousePressed, 150, dragY)
	b.mouse(chromedp.MouseMoved, 400, dragY)
	b.waitFor("state.dragging", true)
	b.mouse(chromedp.MouseMoved, 1150, dragY)
	b.waitFor("state.offset > 900", true)
	b.mouse(chromedp.MouseReleased, 1150, dragY)
	b.waitFor("state.dragging", false)
}

func fingerDrags(b *tab) {
	b.bePhone()
	b.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 50, Y: dragY})
	b.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: 150, Y: dragY})
	b.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: 500, Y: dragY})
	b.waitFor("state.dragging && state.offset > 400", true)
	b.touch(input.DispatchTouchEventTypeTouchEnd)
	b.waitFor("state.dragging", false)
	tu.Equal(b.t, "a drag raised the keyboard", b.evaluate(keyboardUp), "false")
}
