package pages

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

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
	"Board":          swiping(f32.Pt(-70, -110), f32.Pt(120, 60)),
	"Overlays":       pressing("Dialog"),
	"Stack of pages": pressing("Go deeper"),
	"Zoom":           func(u *user, middle f32.Point) { u.Touch(middle).Lift().Wait(); u.Touch(middle).Lift().Wait() },
	"Popover menu":   pressing("Choose"),
	"Lottie":         pressing("Reverse"),
	"SVG icons":      pressing("Other icon"),
	"Carousel":       swiping(f32.Pt(60, 0), f32.Pt(-100, 0)),
	"Sticky headers": swiping(f32.Pt(0, 100), f32.Pt(0, -50)),
	"Your own file": func(u *user, _ f32.Point) {
		u.Touch(u.find("Paste a file")).Lift().Wait()
		_, file, _ := strings.Cut(demoNamed("Lottie").Source(), "`")
		u.paste(strings.Trim(file, "`\n"))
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

func allDemos() (all []demos.Demo) {
	for _, group := range demos.Groups() {
		all = append(all, group.Demos...)
	}
	return all
}

func demoNamed(title string) demos.Demo {
	all := allDemos()
	return all[slices.IndexFunc(all, func(d demos.Demo) bool { return d.Title == title })]
}

// atDemo opens the gallery at a demo's group, and goes to the demo by its link.
func atDemo(t *testing.T, title string, size image.Point) (p *Gallery, u *user, stage image.Rectangle) {
	t.Helper()
	p = NewGallery(nil)
	for _, group := range demos.Groups() {
		if slices.ContainsFunc(group.Demos, func(d demos.Demo) bool { return d.Title == title }) {
			p.JumpTo(group.Title)
		}
	}
	p, u = open(t, p, size)
	u.click("Go to "+title, 3*time.Second)
	stage, found := u.Bounds(title + " demo")
	tu.Equal(t, "the whole demo is in view", found && stage.Min.Y > 50 && stage.Max.Y < size.Y-90, true)
	return p, u, stage
}

func TestEveryDemoMovesUnderAFinger(t *testing.T) {
	for _, d := range allDemos() {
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

func TestMousePullsTheRefreshDemo(t *testing.T) {
	_, u, stage := atDemo(t, "Pull to refresh", desktop)
	u.Drag(middleOf(stage).Sub(f32.Pt(0, 100)), middleOf(stage).Add(f32.Pt(0, 100)), 300*ms)
	u.Run(800 * ms)
	top := image.Rect(stage.Min.X, stage.Min.Y, stage.Max.X, stage.Min.Y+56)
	tu.Near(t, "the spinner's middle", middleOf(extentOf(u.screen(top), ui.Indigo)).X, middleOf(stage).X, 6)
}

var smallPhone = image.Pt(320, 560)

// coversInView returns the pictures of the covers that are wholly between the bars.
func (u *user) coversInView() map[string]image.Rectangle {
	covers, bar := map[string]image.Rectangle{}, 50
	if u.Size == smallPhone {
		bar = 84
	}
	for _, group := range demos.Groups() {
		if area, _ := u.Bounds(group.Title + " cover"); area.Max.Y <= u.Size.Y-bar {
			covers[group.Title] = area
		}
	}
	return covers
}

// changes reports whether an area's pixels change within a time.
func (u *user) changes(area image.Rectangle, within time.Duration) bool {
	before := u.screen(area)
	for end := u.Elapsed() + within; u.Elapsed() < end; {
		if u.Run(200*ms) > 0 && !bytes.Equal(before.Pix, u.screen(area).Pix) {
			return true
		}
	}
	return false
}

func TestTheFirstScreenMovesAndThenRests(t *testing.T) {
	for size, want := range map[image.Point]int{desktop: 6, smallPhone: 4, {640, 480}: 3, {900, 400}: 3} {
		_, u := open(t, NewGallery(nil), size)
		covers := u.coversInView()
		tu.Equal(t, "covers in view", len(covers), want)
		emblem, _ := u.Bounds("Emblem")
		for _, e := range emblems[:2] {
			u.Run(1500 * ms)
			tu.Equal(t, "the shape fills its place", extentOf(u.screen(emblem), e.color).Dx() > emblem.Dx()/2, true)
		}
		for title, area := range covers {
			if size == desktop || size == smallPhone {
				_, u := open(t, NewGallery(nil), size)
				u.Run(1600 * ms) // The Lottie file would play once in any case.
				tu.Equal(t, title+" moves", u.changes(area, 3*time.Second), true)
			}
		}
		u.Run(15 * time.Second)
		tu.Equal(t, "frames at rest", u.Run(time.Minute), 0)

		u.Drag(middleOf(emblem), middleOf(emblem).Add(f32.Pt(-30, 0)), 100*ms)
		tu.Equal(t, "a throw starts the show again", u.changes(covers["Transitions"], 2*time.Second), true)
		u.RunUntilIdle(t)
	}
}

func TestACoverPlaysOnceForThePointerOrTheFocus(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	u.RunUntilIdle(t)
	covers := u.coversInView()
	u.Move(middleOf(covers["Transitions"]), 0)
	tu.Equal(t, "under the pointer", u.changes(covers["Transitions"].Inset(14), time.Second), true)
	u.RunUntilIdle(t)
	u.tabTo(&p.covers[3].link.Clickable)
	tu.Equal(t, "with the focus", u.changes(covers["Gestures"].Inset(14), time.Second), true)
	u.RunUntilIdle(t)
}

func TestTheFirstScreenHoldsStillWithReducedMotion(t *testing.T) {
	u := newUser(t, desktop)
	u.scene.ReducedMotion = true
	u.show(NewGallery(nil).Layout)
	u.Run(100 * ms)
	tu.Equal(t, "frames", u.Run(time.Minute), 0)
	cover := u.coversInView()["Transitions"].Inset(14)
	before := u.screen(cover)
	u.Move(middleOf(cover), 0)
	u.Run(time.Second)
	tu.Equal(t, "under the pointer it is as it was", bytes.Equal(before.Pix, u.screen(cover).Pix), true)
}

func TestEverySectionHasItsOwnName(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	for _, s := range p.sections {
		tu.Equal(t, s.name()+" needs no escaping", strings.Trim(s.name(), "abcdefghijklmnopqrstuvwxyz-"), "")
		tu.Equal(t, "it opens", p.Open(s.name()), true)
		u.Frame()
		heading, found := u.Bounds(s.title + " heading")
		tu.Equal(t, s.title+" is in view", found && heading.Min.Y > 50 && heading.Min.Y < 250, true)
	}
}

func TestLinksAndHeadingsSetTheName(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	for _, step := range [][2]string{{"Go to Lists and grids", "lists-and-grids"}, {"Go to Grid", "grid"}, {"Sticky headers heading", "sticky-headers"}} {
		u.click(step[0], 2*time.Second)
		tu.Equal(t, "after "+step[0], p.Opened(), step[1])
		tu.Equal(t, "a click leaves the focus with the page", p.page.scroller.Focused(C{Source: u.source}), true)
		tu.Equal(t, "and shows no ring", u.ring().Empty(), true)
	}
}

func (p *Gallery) section(title string) *section {
	return p.sections[slices.IndexFunc(p.sections, func(s *section) bool { return s.title == title })]
}

func TestALinkHandsTheFocusToWhereItLeads(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		for _, size := range []image.Point{desktop, smallPhone} {
			p, u := open(t, NewGallery(nil), size)
			u.scene.ReducedMotion = reduced
			for _, title := range []string{"Gestures", "Held transition"} {
				u.tabTo(&p.section(title).link.Clickable)
				u.Key(key.NameReturn, 0)
				u.Run(2 * time.Second)
				heading, _ := u.Bounds(title + " heading")
				tu.Equal(t, fmt.Sprint("the ring, on ", title), u.ring(), heading)
			}
			u.Key(key.NameTab, 0)
			u.Key(key.NameReturn, 0)
			u.Run(2 * time.Second)
			tu.Equal(t, "the next stop is the demo's button", u.sees("Venus") && u.find("Venus").Y > 0, true)
		}
	}
}

func TestAnInterruptedLinkLeavesTheFocusAlone(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	target := p.section("Time and physics")
	u.tabTo(&target.link.Clickable)
	u.Key(key.NameReturn, 0)
	u.Run(80 * ms)
	u.Scroll(f32.Pt(5, 300), f32.Pt(0, -50))
	u.Run(time.Second)
	p.Open(target.name())
	u.Frame()
	u.Run(100 * ms)
	tu.Equal(t, "the heading has the focus", u.hasFocus(&target.heading.Clickable), false)
}

func TestKeysScrollThePageWhileACardHasTheFocus(t *testing.T) {
	p, u, _ := atDemo(t, "Tweens", smallPhone)
	u.tabTo(&p.section("Tweens").heading.Clickable)
	top := func() float32 { return u.find("Tweens demo").Y }
	start := top()
	for _, step := range []struct {
		key  key.Name
		want float32
	}{{key.NameDownArrow, -40}, {key.NameDownArrow, -80}, {key.NameUpArrow, -40}, {key.NamePageDown, -426}} {
		u.Key(step.key, 0)
		u.Run(time.Second)
		tu.Equal(t, "after "+string(step.key), top()-start, step.want)
	}
}

func TestThePageShowsAFocusThatTabGaveIt(t *testing.T) {
	_, u := open(t, NewSprings(), desktop)
	whole := image.Rect(0, 50, 900, 590)
	u.Key(key.NameTab, 0)
	tu.Equal(t, "after Tab", u.ring(), whole)
	u.Click(f32.Pt(5, 300))
	tu.Equal(t, "after a click", u.ring(), image.Rectangle{})
	u.Key(key.NameTab, 0)
	u.Key(key.NameTab, key.ModShift)
	tu.Equal(t, "on coming back", u.ring(), whole)
}

func TestTheManualIsALinkOnlyWhereItCanBeOpened(t *testing.T) {
	for _, size := range []image.Point{desktop, {320, 1100}} {
		opened := 0
		_, u := open(t, NewGallery(func() { opened++ }), size)
		u.click("Manual", 0)
		tu.Equal(t, "opened", opened, 1)
		tu.Equal(t, "the lines to install", u.sees("Copy the lines to install"), true)
		_, u = open(t, NewGallery(nil), size)
		tu.Equal(t, "a link that leads nowhere", u.sees("Manual"), false)
	}
}

func TestScrollbarFollowsTheMouse(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	thumb := f32.Pt(float32(desktop.X-5), 60)
	u.Press(thumb)
	u.Move(thumb.Add(f32.Pt(0, 260)), 500*ms)
	u.Run(200 * ms)
	tu.Near(t, "part of the page passed", float64(p.page.list.Position.First)/float64(len(p.cards)), 0.5, 0.12)
}

func TestTabReachesTheLastDemo(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	u.tabTo(&p.sections[len(p.sections)-1].heading.Clickable)
}

func TestTabShowsAllOfADemoThatWasHalfInView(t *testing.T) {
	for _, size := range []image.Point{desktop, smallPhone} {
		for _, backward := range []bool{false, true} {
			p, u := open(t, NewGallery(nil), size)
			from, modifiers, scroll := "Drag", key.Modifiers(0), float32(-300)
			if backward {
				from, modifiers, scroll = "Pager", key.ModShift, 200
			}
			p.JumpTo("Drag")
			u.Frame()
			u.Scroll(f32.Pt(5, 300), f32.Pt(0, scroll))
			u.Run(time.Second)
			u.tabTo(&p.section(from).heading.Clickable)
			for tabs := 0; ; tabs++ {
				tu.Equal(t, fmt.Sprint("at ", size, ", backward ", backward, ": Tab has passed the demo"), tabs > 4, false)
				u.Key(key.NameTab, modifiers)
				u.Run(100 * ms)
				if stage, _ := u.Bounds("Drag demo"); u.ring() == stage {
					break
				}
			}
		}
	}
}

func TestTabShowsAHeadingInAWindowTooLowForItsDemo(t *testing.T) {
	p, u := open(t, NewGallery(nil), image.Pt(400, 330))
	p.JumpTo("Tweens")
	u.Frame()
	u.tabTo(&p.section("Values").heading.Clickable)
	for _, tabs := range []key.Modifiers{0, 0, key.ModShift, key.ModShift} {
		u.Key(key.NameTab, tabs)
		u.Run(100 * ms)
		tu.Equal(t, "a whole ring shows", u.ring().Dy() >= 26, true)
	}
}

func TestACoversDemoTakesNoInput(t *testing.T) {
	p, u := open(t, NewGallery(nil), desktop)
	u.tabTo(&p.covers[0].link.Clickable)
	for _, c := range p.covers[1:] {
		u.Key(key.NameTab, 0)
		tu.Equal(t, c.Title+" is the next stop", u.hasFocus(&c.link.Clickable), true)
	}
}
