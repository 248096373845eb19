package inbox

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// mailUser has the inbox in a window, above a button that stands for the rest of a program.
type mailUser struct {
	*animtest.Window
	t       testing.TB
	inbox   *App
	scene   gioanim.Scene
	outside widget.Clickable
	// byFinger makes tap and swipe use a finger, not the mouse.
	byFinger bool
	// last is the latest frame's context, which knows the focus.
	last C
}

func newMailUser(t testing.TB, w *animtest.Window) *mailUser {
	u := &mailUser{Window: w, t: t, inbox: New()}
	u.Show(func(gtx C) D {
		u.last = gtx
		outside := func(gtx C) D { return u.outside.Layout(gtx, ui.Canvas(1, func(C, f32.Point) {})) }
		return u.scene.Layout(gtx, ui.Surface(ui.Paper, 0, ui.Column(0, ui.Grow(u.inbox.Layout), layout.Rigid(outside))))
	})
	return u
}

func onPhone(t *testing.T) *mailUser {
	u := newMailUser(t, &animtest.Window{Size: image.Pt(390, 844)})
	u.byFinger = true
	return u
}

func onDesktop(t *testing.T) *mailUser {
	return newMailUser(t, &animtest.Window{Size: image.Pt(900, 540)})
}

// withEachPointer runs a test by finger and by mouse, at a low and a high frame rate.
func withEachPointer(t *testing.T, test func(t *testing.T, u *mailUser)) {
	for _, c := range []struct {
		name string
		open func(*testing.T) *mailUser
		rate float64
	}{{"finger at 30 Hz", onPhone, 30}, {"finger at 120 Hz", onPhone, 120}, {"mouse at 30 Hz", onDesktop, 30}, {"mouse at 120 Hz", onDesktop, 120}} {
		t.Run(c.name, func(t *testing.T) {
			u := c.open(t)
			u.Rate = c.rate
			test(t, u)
		})
	}
}

func (u *mailUser) place(name string) f32.Point {
	u.t.Helper()
	at, found := u.Find(name)
	if !found {
		u.t.Fatalf("no %q on screen", name)
	}
	return at
}

func (u *mailUser) sees(name string, want bool) {
	u.t.Helper()
	_, found := u.Find(name)
	tu.Equal(u.t, name+" on screen", found, want)
}

func (u *mailUser) settle() { u.Run(time.Second) }

func (u *mailUser) tapAt(at f32.Point) {
	if u.byFinger {
		u.Touch(at).Hold(60 * ms).Lift().Wait()
	} else {
		u.Click(at)
	}
}

func (u *mailUser) tap(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.tapAt(u.place(name))
		u.settle()
	}
}

// pull drags and holds still. The function that it returns lets go.
func (u *mailUser) pull(from, by f32.Point, duration time.Duration) (release func()) {
	if u.byFinger {
		finger := u.Touch(from)
		finger.MoveBy(by, duration).Hold(200 * ms).Wait()
		return func() { finger.Lift().Wait() }
	}
	u.Press(from)
	u.Move(from.Add(by), duration)
	u.Run(200 * ms)
	return u.Release
}

func (u *mailUser) flick(from, by f32.Point) {
	if u.byFinger {
		u.Touch(from).MoveBy(by, 120*ms).Lift().Wait()
	} else {
		u.Drag(from, from.Add(by), 120*ms)
	}
}

func (u *mailUser) swipeAway(sender string) {
	u.t.Helper()
	u.flick(u.place(sender), f32.Pt(200, 0))
	u.settle()
}

func (u *mailUser) press(names ...key.Name) {
	for _, name := range names {
		u.Key(name, 0)
		u.settle()
	}
}

func (u *mailUser) tabTo(tag event.Tag) {
	u.t.Helper()
	for range 40 {
		u.Key(key.NameTab, 0)
		if u.last.Focused(tag) {
			return
		}
	}
	u.t.Fatal("Tab never got there")
}

func (u *mailUser) hasFocus(what string, tag event.Tag) {
	u.t.Helper()
	tu.Equal(u.t, "the focus is on "+what, u.last.Focused(tag), true)
}

func (u *mailUser) rowOf(sender string) event.Tag {
	u.t.Helper()
	for _, m := range u.inbox.folder().all {
		if m.from == sender {
			return &m.row.click
		}
	}
	u.t.Fatalf("no mail from %s", sender)
	return nil
}

// listStarts checks the first words of the first senders, and that they are drawn in that order.
func (u *mailUser) listStarts(want string) {
	u.t.Helper()
	var got []string
	var above float32
	for _, m := range u.inbox.folder().visible[:len(strings.Fields(want))] {
		got = append(got, strings.Fields(m.from)[0])
		y := u.place(m.from).Y
		tu.Equal(u.t, m.from+" is drawn below the one before", y > above, true)
		above = y
	}
	tu.Equal(u.t, "senders", strings.Join(got, " "), want)
}

func (u *mailUser) shot() *image.RGBA {
	u.t.Helper()
	shot, err := film.Image(u.Window)
	tu.NoError(u.t, err)
	return shot
}

func (u *mailUser) pixel(at f32.Point) color.NRGBA {
	u.t.Helper()
	return color.NRGBA(u.shot().RGBAAt(int(at.X), int(at.Y)))
}

// looksLike allows for the rounding of a stroke's coverage.
func looksLike(got color.RGBA, want color.NRGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 24 }
	return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
}

// boundsOf returns the smallest rectangle that holds every pixel of a colour.
func boundsOf(shot *image.RGBA, c color.NRGBA) (bounds image.Rectangle) {
	for y := range shot.Rect.Dy() {
		for x := range shot.Rect.Dx() {
			if looksLike(shot.RGBAAt(x, y), c) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
