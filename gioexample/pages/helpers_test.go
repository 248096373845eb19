package pages

import (
	"image"
	"image/color"
	"image/draw"
	"io"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/transfer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/animtest/film"
	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// screen returns the pixels of an area of the window.
func (u *user) screen(area image.Rectangle) *image.RGBA {
	u.t.Helper()
	whole, err := film.Image(u.Window)
	tu.NoError(u.t, err)
	part := image.NewRGBA(area)
	draw.Draw(part, area, whole, area.Min, draw.Src)
	return part
}

// extentOf returns the least rectangle that holds every pixel of a colour.
func extentOf(picture *image.RGBA, c color.NRGBA) image.Rectangle { return extentNear(picture, c, 2) }

// ring returns where the focus shows. Gio's strokes are a few levels off their colour.
func (u *user) ring() image.Rectangle {
	return extentNear(u.screen(image.Rectangle{Max: u.Size}), ui.Amber, 16)
}

func extentNear(picture *image.RGBA, c color.NRGBA, levels uint8) (extent image.Rectangle) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= levels }
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if p := picture.RGBAAt(x, y); near(p.R, c.R) && near(p.G, c.G) && near(p.B, c.B) {
				extent = extent.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return extent
}

func middleOf(r image.Rectangle) f32.Point { return layout.FPt(r.Min.Add(r.Max)).Div(2) }

func width(s ui.TextStyle, text string) int {
	return s.Text(text)(C{Ops: new(op.Ops), Constraints: layout.Constraints{Max: image.Pt(2000, 100)}}).Size.X
}

var desktop, phone, tallPhone = image.Pt(900, 640), image.Pt(380, 700), image.Pt(390, 844)

// user has one page in a window, with the room that the showcase's bars leave it.
type user struct {
	*animtest.Window
	t      *testing.T
	scene  gioanim.Scene
	page   layout.Widget
	source input.Source
	// stallDue is set once the Time page has asked for a stall.
	stallDue bool
}

func newUser(t *testing.T, size image.Point) *user {
	return &user{Window: &animtest.Window{Size: size, Rate: 25}, t: t}
}

func (u *user) show(page layout.Widget) {
	u.page = page
	u.Show(func(gtx C) D {
		u.source = gtx.Source
		bars := layout.Inset{Top: 50, Bottom: 50}
		if ui.IsNarrow(gtx) {
			bars.Bottom = 84
		}
		paint.Fill(gtx.Ops, ui.Paper)
		return u.scene.Layout(gtx, func(gtx C) D { return bars.Layout(gtx, u.page) })
	})
}

func open[P interface{ Layout(C) D }](t *testing.T, page P, size image.Point) (P, *user) {
	u := newUser(t, size)
	u.show(page.Layout)
	return page, u
}

func (u *user) sees(name string) bool {
	_, found := u.Find(name)
	return found
}

func (u *user) find(name string) f32.Point {
	u.t.Helper()
	at, found := u.Find(name)
	if !found {
		u.t.Fatalf("no %q on screen", name)
	}
	return at
}

func (u *user) click(name string, then time.Duration) {
	u.t.Helper()
	u.Press(u.find(name))
	u.Run(80 * ms)
	u.Release()
	u.Run(then)
}

func (u *user) hasFocus(tag event.Tag) bool { return u.source.Focused(tag) }

// tabTo presses Tab until tag has the focus.
func (u *user) tabTo(tag event.Tag) {
	u.t.Helper()
	for tabs := 0; !u.hasFocus(tag); tabs++ {
		tu.Equal(u.t, "Tab still makes way", tabs < 300, true)
		u.Key(key.NameTab, 0)
		u.Run(80 * ms)
	}
}

// paste answers a widget that has asked for the clipboard.
func (u *user) paste(text string) {
	u.Queue(transfer.DataEvent{Type: "application/text", Open: func() io.ReadCloser { return io.NopCloser(strings.NewReader(text)) }})
}
