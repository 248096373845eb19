package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
)

// record writes a GIF of the scripted tour, or of one page's part in it.
func record(opts options, progress io.Writer) error {
	if _, err := os.Stat(filepath.Dir(opts.record)); err != nil {
		return fmt.Errorf("cannot write %s: %w", opts.record, err)
	}
	t := tour{Window: &animtest.Window{Size: opts.size, Rate: 25}, brief: opts.page < 0}
	s := newShowcase(max(0, opts.page))
	s.scene.Meter.Budget = time.Second / 25
	t.start(s)

	var movie bytes.Buffer
	err := film.GIF(&movie, t.Window, func() {
		for page, name := range pageNames {
			if opts.page < 0 || opts.page == page {
				fmt.Fprintf(progress, "recording page %d of %d: %s\n", page+1, len(pageNames), name)
				t.visit(page)
			}
		}
	})
	if err = errors.Join(err, t.err); err != nil {
		return err
	}
	if err := os.WriteFile(opts.record, movie.Bytes(), 0o644); err != nil {
		return err
	}
	fmt.Fprintf(progress, "wrote %s (%d frames, %d kB)\n", opts.record, t.Frames(), movie.Len()/1000)
	return nil
}
