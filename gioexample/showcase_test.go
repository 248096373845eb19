package main

import (
	"bytes"
	"flag"
	"image"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func open(page int, size image.Point) (*showcase, *tour) {
	ui, t := newShowcase(page), &tour{Window: &animtest.Window{Size: size, Rate: 25}}
	t.attend(ui)
	return ui, t
}

var desktop, phone, tallPhone = image.Pt(900, 640), image.Pt(minWidth, 700), image.Pt(390, 844)

func TestTourAtEverySize(t *testing.T) {
	for _, size := range []image.Point{desktop, phone, {minWidth, minHeight}} {
		ui, visitor := open(0, size)
		for page := range pageNames {
			visitor.visit(page)
			tu.Equal(t, "page", ui.nav.selected, page)
		}
		tu.NoError(t, visitor.err)
		tu.Equal(t, "first by sender", ui.inbox.folders[0].mail[0].from, "Allotment Society")
		tu.Equal(t, "mail after undo", len(ui.inbox.folders[0].mail), len(sampleMail[0]))
		visitor.RunUntilIdle(t)
	}
}

func TestEveryPageSleepsWithReducedMotion(t *testing.T) {
	ui, visitor := open(0, desktop)
	visitor.click("Reduce motion", 0)
	for page, name := range pageNames {
		visitor.click(name, 200*ms)
		tu.Equal(t, "page", ui.nav.selected, page)
		tu.Equal(t, name+": frames", visitor.Run(time.Minute), 0)
	}
}

func TestPagesOpenByName(t *testing.T) {
	ui := newShowcase(0)
	tu.Equal(t, "first page", ui.pageName(), "gallery")
	for _, name := range []string{"inbox", "curves", "springs", "time", "timeline", "gallery"} {
		tu.Equal(t, "opens "+name, ui.open(strings.ToUpper(name)), true)
		tu.Equal(t, "opens an unknown page", ui.open("clock"), false)
		tu.Equal(t, "page", ui.pageName(), name)
	}
}

func TestVisitorOverridesTheSystem(t *testing.T) {
	ui, visitor := open(0, desktop)
	for _, system := range []bool{true, false} {
		ui.followSystem(system)
		visitor.Frame()
		tu.Equal(t, "followed", ui.scene.ReducedMotion, system)
		visitor.click("Reduce motion", 0)
		ui.followSystem(system)
		visitor.Frame()
		tu.Equal(t, "overridden", ui.scene.ReducedMotion, !system)
		visitor.click("Reduce motion", 0)
	}
}

func TestDrawerIsSmoothAtAnyRate(t *testing.T) {
	scenario := func(w *animtest.Window) {
		ui, visitor := newShowcase(1), tour{Window: w}
		w.Show(ui.Layout)
		w.Watch("drawer", func() float32 { return float32(ui.inbox.drawer.Value()) })
		visitor.click("Menu", 100*ms)
		w.Key(key.NameEscape, 0)
		w.Run(200 * ms)
	}
	animtest.CheckRates(t, 0.01, scenario)
	animtest.CheckNoJumps(t, 2300, scenario)
}

func TestPastingABadCurveExplains(t *testing.T) {
	_, visitor := open(2, desktop)
	visitor.retypeCurve("OutBonce")
	visitor.find(`ease: column 1: unknown curve "OutBonce"; the nearest is "ease-out-bounce"`)
	tu.NoError(t, visitor.err)
}

func TestFlags(t *testing.T) {
	opts, err := parseFlags(strings.Fields("-page TIME -size 400x500 -record a.gif"), io.Discard)
	tu.NoError(t, err)
	tu.Equal(t, "options", opts, options{page: 4, size: image.Pt(400, 500), record: "a.gif"})
	for args, want := range map[string]string{
		"-page clock": "the pages are gallery, inbox, curves", "-size 9x9": "from 380x480", "-size 400x500x": "from 380x480",
		"-record a.png": "must end in .gif", "-fast": "not defined", "inbox": `unexpected argument "inbox"`, "-h": flag.ErrHelp.Error(),
	} {
		var stderr bytes.Buffer
		_, err := parseFlags(strings.Fields(args), &stderr)
		tu.ErrorHas(t, err, want)
		tu.Equal(t, "usage for "+args, strings.Contains(stderr.String(), "-record FILE.gif"), true)
	}
}

func TestRecord(t *testing.T) {
	opts := options{page: 3, size: phone, record: filepath.Join(t.TempDir(), "springs.gif")}
	tu.NoError(t, record(opts, io.Discard))
	data, err := os.ReadFile(opts.record)
	tu.NoError(t, err)
	movie, err := gif.DecodeAll(bytes.NewReader(data))
	tu.NoError(t, err)
	tu.Equal(t, "it moves", len(movie.Image) > 20, true)

	opts.record = filepath.Join(t.TempDir(), "missing", "springs.gif")
	tu.ErrorHas(t, record(opts, io.Discard), "cannot write")
}

// BenchmarkPage times Layout alone, without the router's or the GPU's work, on
// frames in which the page is in motion.
func BenchmarkPage(b *testing.B) {
	for page, name := range pageNames {
		b.Run(name, func(b *testing.B) {
			var router input.Router
			ui := newShowcase(page)
			gtx := layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(desktop)}
			var spent time.Duration
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				if frame%30 == 0 {
					ui.inbox.sort.Click()
					ui.springs.send.Click()
					if !ui.timeline.player.Playing() {
						ui.timeline.play.Click()
					}
				}
				gtx.Reset()
				gtx.Now = gtx.Now.Add(time.Second / 60)
				start := time.Now()
				ui.Layout(gtx)
				spent += time.Since(start)
				router.Frame(gtx.Ops)
			}
			b.ReportMetric(float64(spent)/float64(b.N), "ns/op")
		})
	}
}
