package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func open(page int, size image.Point) (*showcase, *tour) {
	s, t := newShowcase(page), &tour{Window: &animtest.Window{Size: size, Rate: 25}}
	t.start(s)
	return s, t
}

func openPage(name string, size image.Point) (*showcase, *tour) {
	return open(slices.Index(pageNames, name), size)
}

func (t *tour) sees(name string) bool {
	_, found := t.Find(name)
	return found
}

var desktop, phone, tallPhone = image.Pt(900, 640), image.Pt(minWidth, 700), image.Pt(390, 844)

func TestTourAtEverySize(t *testing.T) {
	for _, size := range []image.Point{desktop, phone, {minWidth, minHeight}} {
		s, visitor := open(0, size)
		for page := range pageNames {
			visitor.visit(page)
			tu.Equal(t, "page", s.nav.Selected, page)
		}
		tu.NoError(t, visitor.err)
		visitor.RunUntilIdle(t)

		visitor.click("Inbox", time.Second)
		tu.Equal(t, "sorted by sender", visitor.find("Allotment Society").Y < visitor.find("Bakery Club").Y, true)
		tu.Equal(t, "the archived mail is back", s.inbox.Open("primary-2"), true)
		tu.NoError(t, visitor.err)
	}
}

func TestEveryPageSleepsWithReducedMotion(t *testing.T) {
	s, visitor := open(0, desktop)
	visitor.click("Reduce motion", 0)
	for page, name := range pageNames {
		visitor.click(name, 200*ms)
		tu.Equal(t, "page", s.nav.Selected, page)
		tu.Equal(t, name+": frames", visitor.Run(time.Minute), 0)
	}
}

func TestAddresses(t *testing.T) {
	s, visitor := open(0, desktop)
	for _, step := range []struct{ address, want, shows string }{
		{"CURVES", "curves", "Paste a curve"},
		{"clock", "curves", "Paste a curve"},
		{"time/late", "time", "Try a stall"},
		{"gallery/Shared-Elements", "gallery/shared-elements", "Shared elements demo"},
		{"gallery/gestures", "gallery/gestures", "Go to Carousel"},
		{"gallery/nowhere", "gallery", "Emblem"},
		{"inbox/primary-1", "inbox/primary-1", "Reply"},
		{"inbox", "inbox", "Sort"},
		{"inbox/primary-1", "inbox/primary-1", "Reply"},
		{"inbox/nowhere", "inbox", "Sort"},
	} {
		s.open(step.address)
		visitor.Frame()
		visitor.Run(2 * time.Second)
		tu.Equal(t, "the address for "+step.address, s.address(), step.want)
		tu.Equal(t, step.address+" shows "+step.shows, visitor.sees(step.shows), true)
	}
}

func TestComingBackToTheGalleryKeepsItsPlace(t *testing.T) {
	s, visitor := open(0, desktop)
	visit := func(address string) image.Rectangle {
		s.open(address)
		visitor.Frame()
		visitor.Run(2 * time.Second)
		place, _ := visitor.Bounds("Morph demo")
		return place
	}
	linked := visit("gallery/morph")
	visitor.Scroll(f32.Pt(5, 300), f32.Pt(0, 100))
	visit("springs")
	tu.Equal(t, "back from another page", visit("gallery/morph"), linked.Sub(image.Pt(0, 100)))
	tu.Equal(t, "the address once more", visit("gallery/morph"), linked)
}

func TestThePresentTabLeadsBackToItsStart(t *testing.T) {
	s, visitor := open(0, desktop)
	s.open("gallery/morph")
	visitor.click("Curves", time.Second)
	visitor.click("Gallery", time.Second)
	tu.Equal(t, "after the first click", s.address(), "gallery/morph")
	visitor.click("Gallery", time.Second)
	tu.Equal(t, "after the second", s.address() == "gallery" && visitor.sees("Emblem"), true)
}

func TestVisitorOverridesTheSystem(t *testing.T) {
	s, visitor := open(0, desktop)
	for _, system := range []bool{true, false} {
		s.followSystem(system)
		visitor.Frame()
		tu.Equal(t, "followed", s.scene.ReducedMotion, system)
		visitor.click("Reduce motion", 0)
		s.followSystem(system)
		visitor.Frame()
		tu.Equal(t, "overridden", s.scene.ReducedMotion, !system)
		visitor.click("Reduce motion", 0)
	}
}

func TestDrawerIsSmoothAtAnyRate(t *testing.T) {
	scenario := func(w *animtest.Window) {
		s, visitor := newShowcase(1), tour{Window: w}
		w.Show(s.Layout)
		w.Watch("drawer", func() float32 {
			width, _ := s.inbox.Drawer()
			return float32(width)
		})
		visitor.click("Menu", 100*ms)
		w.Key(key.NameEscape, 0)
		w.Run(200 * ms)
	}
	animtest.CheckRates(t, 0.01, scenario)
	animtest.CheckNoJumps(t, 2300, scenario)
}

func TestFlags(t *testing.T) {
	opts, err := parseFlags(strings.Fields("-page TIME -size 400x500 -record a.gif"), io.Discard)
	tu.NoError(t, err)
	tu.Equal(t, "options", opts, options{page: 4, size: image.Pt(400, 500), record: "a.gif"})
	for args, want := range map[string]string{
		"-page clock": "the pages are gallery, inbox, curves", "-size 9x9": "from 320x480", "-size 400x500x": "from 320x480",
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

func TestKeysScrollEveryPage(t *testing.T) {
	// Each page has scrolled if a text near its top has moved.
	for name, text := range map[string]string{
		"Gallery": "Emblem", "Curves": "Paste a curve", "Springs": "Tune a spring", "Time": "A stall, three ways", "Timeline": "One timeline",
	} {
		for _, byKeyboard := range []bool{false, true} {
			_, visitor := open(1, image.Pt(minWidth, minHeight))
			if byKeyboard {
				for range slices.Index(pageNames, name) + 1 {
					visitor.Key(key.NameTab, 0)
				}
				visitor.Key(key.NameReturn, 0)
				visitor.Run(time.Second)
				// The page is the next stop after the tabs.
				for range len(pageNames) - slices.Index(pageNames, name) {
					visitor.Key(key.NameTab, 0)
				}
			} else {
				visitor.click(name, time.Second)
			}
			top, found := visitor.Bounds(text)
			tu.Equal(t, text+" on screen", found, true)
			for _, keys := range [][2]key.Name{{key.NameDownArrow, key.NameUpArrow}, {key.NamePageDown, key.NamePageUp}, {key.NameEnd, key.NameHome}} {
				for i, k := range keys {
					visitor.Key(k, 0)
					visitor.Run(2 * time.Second)
					place, _ := visitor.Bounds(text)
					if scrolled := place != top; scrolled != (i == 0) {
						t.Errorf("%s, opened by keyboard %t: after %s %q is at %v, and began at %v", name, byKeyboard, k, text, place, top)
					}
				}
			}
		}
	}
}

func TestStillPagesSayWhy(t *testing.T) {
	for _, name := range []string{"Gallery", "Curves", "Springs", "Time", "Timeline"} {
		_, visitor := openPage(name, desktop)
		tu.Equal(t, name+" in full motion", visitor.sees("Why it is still"), false)
		visitor.click("Reduce motion", 0)
		tu.Equal(t, name+" with reduced motion", visitor.sees("Why it is still"), true)
	}
}

func TestTabsFitAPhone(t *testing.T) {
	for _, scale := range []float32{1, 2.625} {
		for _, width := range []float32{240, 280, 320, 360, 390, 495, 580} {
			s := newShowcase(len(pageNames) - 1)
			w := &animtest.Window{Size: image.Pt(int(width*scale), 700), Metric: unit.Metric{PxPerDp: scale, PxPerSp: scale}}
			w.Show(s.Layout)
			picture, err := film.Image(w)
			tu.NoError(t, err)
			// The last tab is selected, so its label and its underline are the bar's last indigo.
			first, last := picture.Rect.Dx(), 0
			for y := range int(48 * scale) {
				for x := picture.Rect.Dx() / 2; x < picture.Rect.Dx(); x++ {
					if c := picture.RGBAAt(x, y); c.R == ui.Indigo.R && c.B == ui.Indigo.B {
						first, last = min(first, x), max(last, x)
					}
				}
			}
			if float32(last-first) < 30*scale || float32(last) > (width-3)*scale {
				t.Errorf("in %v dp at scale %v the last tab runs from %d to %d", width, scale, first, last)
			}
		}
	}
}

func TestTimePageStallsTheProgram(t *testing.T) {
	for _, slow := range []bool{false, true} {
		s, visitor := openPage("Time", tallPhone)
		clamped := 50
		if slow {
			visitor.click("Slow motion", 0)
			clamped = 10
		}
		visitor.click("Try a stall", 0)
		visitor.waitForStall()
		tu.NoError(t, visitor.err)
		tu.Near(t, "the stall", s.scene.RawDelta().Seconds(), 2, 0.06)
		outcome := fmt.Sprintf("Given %d ms: resumed, %d ms late", clamped, 39*clamped)
		tu.Equal(t, outcome, visitor.sees(outcome), true)
	}
}

// BenchmarkPage times Layout alone, without the router's or the GPU's work, on
// frames in which the page is in motion.
func BenchmarkPage(b *testing.B) {
	// These buttons keep in motion the pages that would come to rest.
	buttons := map[string]string{"Inbox": "Sort", "Springs": "Next slot", "Timeline": "Play"}
	for page, name := range pageNames {
		b.Run(name, func(b *testing.B) {
			s, w := newShowcase(page), &animtest.Window{Size: desktop, Rate: 60}
			var spent time.Duration
			w.Show(func(gtx C) D {
				start := time.Now()
				dims := s.Layout(gtx)
				spent += time.Since(start)
				return dims
			})
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				if button, needed := buttons[name]; needed && frame%30 == 0 {
					if at, found := w.Find(button); found {
						w.Click(at)
					}
				} else if name == "Gallery" && frame%300 == 0 {
					at, _ := w.Find("Emblem")
					w.Drag(at, at.Add(f32.Pt(10, 0)), 0) // That starts the show again.
				}
				w.Run(time.Second / 60)
			}
			if w.Frames() < b.N/2 {
				b.Fatalf("the page came to rest: it drew %d frames of %d", w.Frames(), b.N)
			}
			b.ReportMetric(float64(spent)/float64(w.Frames()), "ns/op")
		})
	}
}
