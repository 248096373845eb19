package pages

import (
	"bytes"
	"image"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// demoTry does what a demo's hint says, given the middle of its stage.
type demoTry func(u *user, middle f32.Point)

func pressing(name string) demoTry {
	return func(u *user, _ f32.Point) { u.Touch(u.find(name)).Lift().Wait() }
}

func tapping(at f32.Point) demoTry {
	return func(u *user, middle f32.Point) { u.Touch(middle.Add(at)).Lift().Wait() }
}

func swiping(from, by f32.Point) demoTry {
	return func(u *user, middle f32.Point) {
		u.Touch(middle.Add(from)).MoveBy(by, 160*ms).Lift().Wait()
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
	"Reordering": func(u *user, middle f32.Point) {
		u.Touch(middle).Hold(700*ms).MoveBy(f32.Pt(0, -70), 200*ms).Lift().Wait()
	},
	"Board":             swiping(f32.Pt(-70, -110), f32.Pt(120, 60)),
	"Overlays":          pressing("Dialog"),
	"Stack of pages":    pressing("Go deeper"),
	"Zoom":              func(u *user, middle f32.Point) { u.Touch(middle).Lift().Wait(); u.Touch(middle).Lift().Wait() },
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
func atDemo(t *testing.T, title string, size image.Point) (p *Gallery, u *user, stage image.Rectangle) {
	t.Helper()
	p, u = open(t, NewGallery(), size)
	if link, _ := u.Bounds("Go to " + title); link.Max.Y > size.Y-120 {
		u.Scroll(f32.Pt(100, 300), f32.Pt(0, 300))
		u.Run(time.Second)
	}
	u.click("Go to "+title, 3*time.Second)
	stage, found := u.Bounds(title + " demo")
	tu.Equal(t, "the whole demo is in view", found && stage.Min.Y > 50 && stage.Max.Y < size.Y-90, true)
	return p, u, stage
}

func TestEveryDemoMovesUnderAFinger(t *testing.T) {
	for _, d := range NewGallery().demoCards {
		t.Run(d.Title, func(t *testing.T) {
			try, known := demoTries[d.Title]
			tu.Equal(t, "there is a way to try it", known, true)
			p, u, stage := atDemo(t, d.Title, tallPhone)
			scrolled := p.page.list.Position

			before := u.screen(stage)
			try(u, middleOf(stage))
			u.Run(120 * ms)
			during := u.screen(stage)
			u.Run(8 * time.Second)
			after := u.screen(stage)

			tu.Equal(t, "it starts", bytes.Equal(before.Pix, during.Pix), false)
			tu.Equal(t, "it takes time", bytes.Equal(during.Pix, after.Pix), false)
			tu.Equal(t, "it ends elsewhere", bytes.Equal(before.Pix, after.Pix), false)
			tu.Equal(t, "the page under it", p.page.list.Position, scrolled)
			tu.Equal(t, "at most a clock's frames at rest", u.Run(5*time.Second) <= 5, true)
		})
	}
}

func TestPullingTheRefreshDemoBringsARow(t *testing.T) {
	all := demos.All()
	u := &user{Window: &animtest.Window{Size: image.Pt(300, demos.Height)}, t: t}
	u.Show(all[slices.IndexFunc(all, func(d demos.Demo) bool { return d.File == "refresh.go" })].Layout)
	first := u.find("Mercury")
	u.Touch(first).MoveBy(f32.Pt(0, 200), 300*ms).Lift().Wait()
	u.Run(800 * ms)
	tu.Near(t, "held open", u.find("Mercury").Y-first.Y, 56, 1)
	u.RunUntilIdle(t)
	tu.Equal(t, "the new row is first", u.find("Neptune"), first)
}

func TestMousePullsTheRefreshDemo(t *testing.T) {
	_, u, stage := atDemo(t, "Pull to refresh", desktop)
	u.Drag(middleOf(stage).Sub(f32.Pt(0, 100)), middleOf(stage).Add(f32.Pt(0, 100)), 300*ms)
	u.Run(800 * ms)
	top := image.Rect(stage.Min.X, stage.Min.Y, stage.Max.X, stage.Min.Y+56)
	tu.Near(t, "the spinner's middle", middleOf(extentOf(u.screen(top), ui.Indigo)).X, middleOf(stage).X, 6)
}

func TestGalleryOpensOnSomethingThatMoves(t *testing.T) {
	_, u := open(t, NewGallery(), desktop)
	emblem, _ := u.Bounds("Emblem")
	first := extentOf(u.screen(emblem), emblems[0].color)
	tu.Equal(t, "the first shape fills its place", first.Dx() > emblem.Dx()/2, true)
	u.Run(2700 * ms)
	second := extentOf(u.screen(emblem), emblems[1].color)
	tu.Equal(t, "the second has taken it", second.Dx() > emblem.Dx()/2, true)
}

func TestScrollbarFollowsTheMouse(t *testing.T) {
	p, u := open(t, NewGallery(), desktop)
	thumb := f32.Pt(float32(desktop.X-5), 60)
	u.Press(thumb)
	u.Move(thumb.Add(f32.Pt(0, 260)), 500*ms)
	u.Run(200 * ms)
	tu.Near(t, "part of the page passed", float64(p.page.list.Position.First)/float64(len(p.cards)), 0.5, 0.12)
}

func TestTabReachesTheLastDemo(t *testing.T) {
	_, u := open(t, NewGallery(), desktop)
	for tabs := 0; !u.sees("Copy " + demos.KitFile); tabs++ {
		tu.Equal(t, "Tab still makes way", tabs < 200, true)
		u.Key(key.NameTab, 0)
		u.Run(80 * ms)
	}
}
