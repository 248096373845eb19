package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioexample/demos"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func screen(t *testing.T, visitor *tour, area image.Rectangle) *image.RGBA {
	t.Helper()
	whole, err := film.Image(visitor.Window)
	tu.NoError(t, err)
	part := image.NewRGBA(area)
	draw.Draw(part, area, whole, area.Min, draw.Src)
	return part
}

// extentOf returns the least rectangle that holds every pixel of a colour.
func extentOf(picture *image.RGBA, c color.NRGBA) (extent image.Rectangle) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if p := picture.RGBAAt(x, y); near(p.R, c.R) && near(p.G, c.G) && near(p.B, c.B) {
				extent = extent.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return extent
}

// demoTry does what a demo's hint says, given the middle of its stage.
type demoTry func(visitor *tour, middle f32.Point)

func pressing(name string) demoTry {
	return func(visitor *tour, _ f32.Point) { visitor.Touch(visitor.find(name)).Lift().Wait() }
}

func tapping(at f32.Point) demoTry {
	return func(visitor *tour, middle f32.Point) { visitor.Touch(middle.Add(at)).Lift().Wait() }
}

func swiping(from, by f32.Point) demoTry {
	return func(visitor *tour, middle f32.Point) {
		visitor.Touch(middle.Add(from)).MoveBy(by, 160*ms).Lift().Wait()
	}
}

var demoTries = map[string]demoTry{
	"Springs":   tapping(f32.Pt(90, 90)),
	"Tweens":    pressing("Run"),
	"Values":    pressing("Change"),
	"Streams":   swiping(f32.Point{}, f32.Pt(100, 0)),
	"Transform": pressing("Fan"),
	"Presence":  pressing("Hide"),
	"Switch":    pressing("More"),
	"Resize":    pressing("More rows"),
	"List":      pressing("Flip"),
	"Reordering": func(visitor *tour, middle f32.Point) {
		visitor.Touch(middle).Hold(700*ms).MoveBy(f32.Pt(0, -70), 200*ms).Lift().Wait()
	},
	"Grid":              pressing("Columns"),
	"Glide":             pressing("Rearrange"),
	"Shared elements":   tapping(f32.Point{}),
	"Held transition":   swiping(f32.Pt(-60, 0), f32.Pt(100, 0)),
	"Drag":              swiping(f32.Pt(-90, -90), f32.Pt(60, 60)),
	"Pager":             swiping(f32.Pt(60, 0), f32.Pt(-100, 0)),
	"Pull to refresh":   swiping(f32.Pt(0, -100), f32.Pt(0, 200)),
	"Collapsing header": swiping(f32.Pt(0, 100), f32.Pt(0, -50)),
	"Sheet with a list": swiping(f32.Pt(0, 120), f32.Pt(0, -50)),
	"Trim":              pressing("Erase"),
	"Morph":             pressing("Next shape"),
	"Motions as text":   pressing("Try it"),
	"Design tokens":     pressing("Compare"),
	"Reduced motion":    pressing("Toggle"),
	"Timelines":         pressing("Turn round"),
	"Clocks":            pressing("Count down"),
	"Your own physics":  pressing("Spin"),
}

// atDemo opens the gallery, and goes to a demo by its link.
func atDemo(t *testing.T, title string, size image.Point) (ui *showcase, visitor *tour, stage image.Rectangle) {
	t.Helper()
	ui, visitor = open(0, size)
	visitor.click("Go to "+title, 3*time.Second)
	stage, found := visitor.Bounds(title + " demo")
	tu.Equal(t, "the whole demo is in view", found && stage.Min.Y > 50 && stage.Max.Y < size.Y-90, true)
	return ui, visitor, stage
}

func middleOf(r image.Rectangle) f32.Point { return layout.FPt(r.Min.Add(r.Max)).Div(2) }

func TestEveryDemoMovesUnderAFinger(t *testing.T) {
	for _, e := range newGalleryPage().exhibits {
		t.Run(e.Title, func(t *testing.T) {
			try, known := demoTries[e.Title]
			tu.Equal(t, "there is a way to try it", known, true)
			ui, visitor, stage := atDemo(t, e.Title, tallPhone)
			scrolled := ui.gallery.page.list.Position

			before := screen(t, visitor, stage)
			try(visitor, middleOf(stage))
			visitor.Run(120 * ms)
			during := screen(t, visitor, stage)
			visitor.Run(8 * time.Second)
			after := screen(t, visitor, stage)

			tu.NoError(t, visitor.err)
			tu.Equal(t, "it starts", bytes.Equal(before.Pix, during.Pix), false)
			tu.Equal(t, "it takes time", bytes.Equal(during.Pix, after.Pix), false)
			tu.Equal(t, "it ends elsewhere", bytes.Equal(before.Pix, after.Pix), false)
			tu.Equal(t, "the page under it", ui.gallery.page.list.Position, scrolled)
			tu.Equal(t, "at most a clock's frames at rest", visitor.Run(5*time.Second) <= 5, true)
		})
	}
}

func TestPullingTheRefreshDemoBringsARow(t *testing.T) {
	all := demos.All()
	visitor := &tour{Window: &animtest.Window{Size: image.Pt(300, demos.Height)}}
	visitor.Show(all[slices.IndexFunc(all, func(d demos.Demo) bool { return d.File == "refresh.go" })].Layout)
	first := visitor.find("Mercury")
	visitor.Touch(first).MoveBy(f32.Pt(0, 200), 300*ms).Lift().Wait()
	visitor.Run(800 * ms)
	tu.Near(t, "held open", visitor.find("Mercury").Y-first.Y, 56, 1)
	visitor.RunUntilIdle(t)
	tu.Equal(t, "the new row is first", visitor.find("Neptune"), first)
}

func TestMousePullsTheRefreshDemo(t *testing.T) {
	_, visitor, stage := atDemo(t, "Pull to refresh", desktop)
	visitor.Drag(middleOf(stage).Sub(f32.Pt(0, 100)), middleOf(stage).Add(f32.Pt(0, 100)), 300*ms)
	visitor.Run(800 * ms)
	top := image.Rect(stage.Min.X, stage.Min.Y, stage.Max.X, stage.Min.Y+56)
	tu.Near(t, "the spinner's middle", middleOf(extentOf(screen(t, visitor, top), indigo)).X, middleOf(stage).X, 6)
}

func TestGalleryOpensOnSomethingThatMoves(t *testing.T) {
	_, visitor := open(0, desktop)
	emblem, _ := visitor.Bounds("Emblem")
	first := extentOf(screen(t, visitor, emblem), emblems[0].color)
	tu.Equal(t, "the first shape fills its place", first.Dx() > emblem.Dx()/2, true)
	visitor.Run(2700 * ms)
	second := extentOf(screen(t, visitor, emblem), emblems[1].color)
	tu.Equal(t, "the second has taken it", second.Dx() > emblem.Dx()/2, true)
}

func TestListingIsTheFileAfterItsImports(t *testing.T) {
	gallery := newGalleryPage()
	panes := []*sourcePane{gallery.kit}
	for _, e := range gallery.exhibits {
		panes = append(panes, e.source)
	}
	for _, pane := range panes {
		file, err := os.ReadFile(filepath.Join("demos", pane.file))
		tu.NoError(t, err)
		var drawn []string
		for _, spans := range pane.listing.lines {
			var line string
			for _, s := range spans {
				line += strings.Repeat(" ", s.column-len(line)) + s.text
			}
			drawn = append(drawn, line)
		}
		before, isEnd := strings.CutSuffix(strings.ReplaceAll(string(file), "\t", "  "), strings.Join(drawn, "\n")+"\n")
		tu.Equal(t, pane.file+" ends with what is drawn", isEnd, true)
		tu.Equal(t, pane.file+" hides only its imports", strings.Count(before, ")"), 1)
		tu.Equal(t, pane.file+" fits the default window", pane.listing.columns <= 70 || pane == gallery.kit, true)
	}
}

func TestCopyPutsTheWholeFileOnTheClipboard(t *testing.T) {
	var router input.Router
	pane := newSourcePane("spring.go")
	pane.copy.Click()
	pane.folded(300)(layout.Context{Ops: new(op.Ops), Source: router.Source(), Constraints: layout.Exact(desktop)})
	_, copied, _ := router.WriteClipboard()
	file, err := os.ReadFile("demos/spring.go")
	tu.NoError(t, err)
	tu.Equal(t, "clipboard", string(copied), string(file))
}

func TestCopySaysSoForAMoment(t *testing.T) {
	_, visitor, _ := atDemo(t, "Tweens", desktop)
	visitor.click("Copy tween.go", time.Second)
	tu.Equal(t, "at first", visitor.sees("Copied"), true)
	visitor.Run(time.Second)
	tu.Equal(t, "later", visitor.sees("Copied"), false)
}

func TestSourceUnfoldsToItsLastLine(t *testing.T) {
	ui, visitor, _ := atDemo(t, "Pull to refresh", image.Pt(900, 1400))
	shown := slices.IndexFunc(ui.gallery.exhibits, func(e *exhibit) bool { return e.Title == "Pull to refresh" })
	overlap := func() int {
		text, _ := visitor.Bounds(ui.gallery.exhibits[shown].source.listing.text)
		next, _ := visitor.Bounds(ui.gallery.exhibits[shown+1].Title + " demo")
		return text.Max.Y - (next.Min.Y - 76)
	}
	tu.Equal(t, "folded, the text is cut short", overlap() > 0, true)
	visitor.click("Unfold refresh.go", time.Second)
	tu.Equal(t, "unfolded, it ends before the next card", overlap() < 0, true)
}

func TestKeysScrollEveryPage(t *testing.T) {
	for name, pageOf := range map[string]func(*showcase) *scrollingPage{
		"Gallery":  func(s *showcase) *scrollingPage { return &s.gallery.page },
		"Curves":   func(s *showcase) *scrollingPage { return &s.curves.page },
		"Springs":  func(s *showcase) *scrollingPage { return &s.springs.page },
		"Time":     func(s *showcase) *scrollingPage { return &s.time.page },
		"Timeline": func(s *showcase) *scrollingPage { return &s.timeline.page },
	} {
		for _, byKeyboard := range []bool{false, true} {
			ui, visitor := open(1, image.Pt(minWidth, minHeight))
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
			for _, keys := range [][2]key.Name{{key.NameDownArrow, key.NameUpArrow}, {key.NamePageDown, key.NamePageUp}, {key.NameEnd, key.NameHome}} {
				for i, k := range keys {
					visitor.Key(k, 0)
					visitor.Run(2 * time.Second)
					place := pageOf(ui).list.Position
					if scrolled := place.First > 0 || place.Offset > 0; scrolled != (i == 0) {
						t.Errorf("%s, opened by keyboard %t: after %s the page is at %+v", name, byKeyboard, k, place)
					}
				}
			}
		}
	}
}

func TestScrollbarFollowsTheMouse(t *testing.T) {
	ui, visitor := open(0, desktop)
	thumb := f32.Pt(float32(desktop.X-5), 60)
	visitor.Press(thumb)
	visitor.Move(thumb.Add(f32.Pt(0, 260)), 500*ms)
	visitor.Run(200 * ms)
	tu.Near(t, "part of the page passed", float64(ui.gallery.page.list.Position.First)/float64(len(ui.gallery.cards)), 0.5, 0.12)
}

func TestTabReachesTheLastDemo(t *testing.T) {
	_, visitor := open(0, desktop)
	for tabs := 0; !visitor.sees("Copy " + demos.KitFile); tabs++ {
		tu.Equal(t, "Tab still makes way", tabs < 200, true)
		visitor.Key(key.NameTab, 0)
		visitor.Run(80 * ms)
	}
}
