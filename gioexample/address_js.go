package main

import (
	"strings"
	"sync/atomic"
	"syscall/js"
)

// addressBar keeps the address's fragment, such as #curves, and the showcase's page in step.
type addressBar struct {
	showcase *showcase
	history  js.Value
	// pushState is the browser's own, since the one on history is disabled.
	pushState js.Value
	// home is the page of an address without a fragment.
	home string
	// shown is the page that the address stands for.
	shown string
	// moved is set at the start, and when the visitor goes back or forward, or edits the fragment.
	moved atomic.Bool
}

// watchAddress takes the browser's history over, and must come before the window's
// first event. Gio treats the history as Android's Back button: it adds an entry when
// the window opens, and answers each step with another, which would leave the site.
func watchAddress(s *showcase, wake func()) *addressBar {
	history := js.Global().Get("history")
	a := &addressBar{showcase: s, history: history, pushState: history.Get("pushState"), home: s.pageName()}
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

// read turns to the address's page, if the visitor has changed the address.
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
	known := a.showcase.open(name)
	if !known {
		a.record(a.history.Get("replaceState"))
	}
	a.noteShown()
}

// write adds an entry to the history, if the showcase has turned its page.
func (a *addressBar) write() {
	if !strings.EqualFold(a.shown, pageNames[a.showcase.nav.Selected]) {
		a.record(a.pushState)
		a.noteShown()
	}
}

// record gives the present page's address to pushState or replaceState.
func (a *addressBar) record(method js.Value) {
	// Browsers may throw when these come too fast, as from a held key. That is no reason to stop.
	defer func() { _ = recover() }()
	method.Call("call", a.history, nil, "", "#"+a.showcase.pageName())
}

// noteShown remembers the page, and names it in the title, which the history's menu lists.
func (a *addressBar) noteShown() {
	a.shown = a.showcase.pageName()
	js.Global().Get("document").Set("title", pageNames[a.showcase.nav.Selected]+" · brio")
}
