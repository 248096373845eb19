// Gioexample shows brio at work. Package demos has one short file for each
// capability, and the inbox files are a whole app.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"slices"
	"strings"

	"gioui.org/app"
	"gioui.org/op"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/system"
)

type options struct {
	// page is an index into pageNames, or -1 if none was asked for.
	page   int
	size   image.Point
	record string
	trace  bool
}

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

// parseFlags reports its own errors, with the usage.
func parseFlags(args []string, stderr io.Writer) (options, error) {
	opts := options{page: -1, size: image.Pt(900, 640)}
	choices := strings.ToLower(strings.Join(pageNames, ", "))
	flags := flag.NewFlagSet("gioexample", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Func("page", "open or record the page of this `name`: "+choices, func(name string) error {
		if opts.page = slices.IndexFunc(pageNames, func(n string) bool { return strings.EqualFold(n, name) }); opts.page < 0 {
			return errors.New("the pages are " + choices)
		}
		return nil
	})
	flags.Func("size", "the window's size, as `WIDTHxHEIGHT` (default 900x640)", func(size string) error {
		_, err := fmt.Sscanf(size+"\n", "%dx%d\n", &opts.size.X, &opts.size.Y)
		if err != nil || opts.size.X < minWidth || opts.size.Y < minHeight || max(opts.size.X, opts.size.Y) > 4096 {
			return fmt.Errorf("write a size from %dx%d to 4096x4096", minWidth, minHeight)
		}
		return nil
	})
	flags.Func("record", "render a scripted tour off screen to `FILE.gif`, instead of opening a window", func(path string) error {
		if opts.record = path; !strings.HasSuffix(strings.ToLower(path), ".gif") {
			return errors.New("the name must end in .gif")
		}
		return nil
	})
	flags.BoolVar(&opts.trace, "trace", false, "print a line for each frame that the window draws")
	if err := flags.Parse(args); err != nil {
		return opts, err
	}
	if flags.NArg() > 0 {
		err := fmt.Errorf("unexpected argument %q", flags.Arg(0))
		fmt.Fprintln(stderr, err)
		flags.Usage()
		return opts, err
	}
	return opts, nil
}

func show(opts options) error {
	var (
		window app.Window
		ops    op.Ops
	)
	window.Option(app.Title("brio"), app.Size(unit.Dp(opts.size.X), unit.Dp(opts.size.Y)), app.MinSize(minWidth, minHeight))
	ui := newShowcase(max(0, opts.page))
	watcher := system.Watch(window.Invalidate)
	defer watcher.Stop()
	address := watchAddress(ui, window.Invalidate)
	for {
		switch e := window.Event().(type) {
		case app.DestroyEvent:
			return e.Err
		case app.FrameEvent:
			gtx := app.NewContext(&ops, e)
			ui.followSystem(watcher.ReducedMotion())
			address.read()
			ui.Layout(gtx)
			address.write()
			e.Frame(gtx.Ops)
			if opts.trace {
				fmt.Printf("now=%d page=%s drawer=%.2f clock=%d\n",
					e.Now.UnixMilli(), pageNames[ui.nav.selected], ui.inbox.drawer.Value(), ui.inbox.clock.Unix())
			}
		}
	}
}
