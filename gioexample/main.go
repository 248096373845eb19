// Gioexample shows brio at work. This package is the shell: the window, the flags,
// the tabs between pages, the browser's address and the recorded tour.
//
// The content is in the packages below it. Package demos has one short file for each
// capability, inbox is a whole app, pages has the other pages, and ui is their look.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"gioui.org/app"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/system"
)

func main() {
	opts, err := parseFlags(os.Args[1:], os.Stderr)
	switch {
	case errors.Is(err, flag.ErrHelp):
	case err != nil:
		os.Exit(2)
	case opts.record != "":
		exit(record(opts, os.Stderr))
	default:
		go func() { exit(show(opts)) }()
		app.Main()
	}
}

func exit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "gioexample:", err)
		os.Exit(1)
	}
	os.Exit(0)
}

func show(opts options) error {
	var (
		window app.Window
		ops    op.Ops
	)
	window.Option(app.Title("brio"), app.Size(unit.Dp(opts.size.X), unit.Dp(opts.size.Y)), app.MinSize(minWidth, minHeight))
	s := newShowcase(max(0, opts.page))
	watcher := system.Watch(window.Invalidate)
	defer watcher.Stop()
	address := watchAddress(s, window.Invalidate)
	for {
		switch e := window.Event().(type) {
		case app.DestroyEvent:
			return e.Err
		case app.FrameEvent:
			gtx := app.NewContext(&ops, e)
			s.followSystem(watcher.ReducedMotion())
			address.read()
			s.Layout(gtx)
			address.write()
			e.Frame(gtx.Ops)
			if opts.trace {
				drawer, clock := s.inbox.Drawer()
				fmt.Printf("now=%d page=%s drawer=%.2f clock=%d\n",
					e.Now.UnixMilli(), pageNames[s.nav.Selected], drawer, clock.Unix())
			}
		}
	}
}
