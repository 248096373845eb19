package main

import (
	"strings"
	"sync/atomic"
	"syscall/js"
)

// addressBar keeps the address's fragment, such as #gallery/morph, and the showcase in step.
type addressBar struct {
	showcase *showcase
	history  js.Value
	// pushState is the browser's own, since the one on history is disabled.
	pushState js.Value
	// home is the showcase's address for an address without a fragment.
	home string
	// shown is the showcase's address that the fragment stands for.
	shown string
	// moved is set at the start, and when the visitor goes back or forward, or edits the fragment.
	moved atomic.Bool
}

// watchAddress takes the browser's history over, and must come before the window's
// first event. Gio treats the history as Android's Back button: it adds an entry when
// the window opens, and answers each step with another, which would leave the site.
func watchAddress(s *showcase, wake func()) *addressBar {
	history := js.Global().Get("history")
	a := &addressBar{showcase: s, history: history, pushState: history.Get("pushState"), home: s.address()}
	history.Set("pushState", js.FuncOf(func(js.Value, []js.Value) any { return nil }))
	js.Global().Call("addEventListener", "popstate", js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("stopImmediatePropagation")
		a.moved.Store(true)
		wake()
		return nil
	}))
	a.moved.Store(true)
	return a
}

// read follows the address, if the visitor has changed it.
func (a *addressBar) read() {
	moved := a.moved.Swap(false)
	if moved {
		a.open()
	}
}

func (a *addressBar) open() {
	name := strings.Trim(js.Global().Get("location").Get("hash").String(), "#/")
	if name == "" {
		name = a.home
	}
	a.showcase.open(name)
	if !strings.EqualFold(name, a.showcase.address()) {
		a.record(a.history.Get("replaceState"), a.history.Get("state"))
	}
	a.noteShown()
}

// write adds an entry to the history, if the showcase has gone elsewhere. Closing a message takes its entry back.
func (a *addressBar) write() {
	switch now := a.showcase.address(); {
	case now == a.shown:
		return
	case strings.HasPrefix(a.shown, now+"/") && a.history.Get("state").Equal(js.ValueOf(now)):
		a.history.Call("back")
	default:
		a.record(a.pushState, js.ValueOf(a.shown))
	}
	a.noteShown()
}

// record gives the showcase's address to pushState or replaceState. An entry's state is the address before it.
func (a *addressBar) record(method, before js.Value) {
	// Browsers may throw when these come too fast, as from a held key. That is no reason to stop.
	defer func() { _ = recover() }()
	method.Call("call", a.history, before, "", "#"+a.showcase.address())
}

// noteShown remembers the address, and names it in the title, which the history's menu lists.
func (a *addressBar) noteShown() {
	a.shown = a.showcase.address()
	title := pageNames[a.showcase.nav.Selected]
	if _, place, ok := strings.Cut(a.shown, "/"); ok {
		title += ": " + strings.ReplaceAll(place, "-", " ")
	}
	js.Global().Get("document").Set("title", title+" · brio")
}

// manualOpener returns a function that follows the page's link to the manual, or nil if it has none.
func manualOpener() func() {
	link := js.Global().Get("document").Call("querySelector", "a[rel=help]")
	if link.IsNull() {
		return nil
	}
	return func() { link.Call("click") }
}
