package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
)

const minWidth, minHeight = 320, 480

type options struct {
	// page is an index into pageNames, or -1 if none was asked for.
	page   int
	size   image.Point
	record string
	trace  bool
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
