package inbox

import (
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func (u *mailUser) drawerWidth() unit.Dp {
	width, _ := u.inbox.Drawer()
	return width
}

func TestDrawerIsSwipedShut(t *testing.T) {
	withEachPointer(t, func(t *testing.T, u *mailUser) {
		u.tap("Menu")
		u.pull(f32.Pt(200, 300), f32.Pt(-60, 0), time.Second)()
		u.settle()
		tu.Equal(t, "after a short pull", u.drawerWidth(), drawerWidth)

		u.flick(u.place("Empty this folder").Add(f32.Pt(100, 0)), f32.Pt(-120, 0))
		u.RunUntilIdle(t)
		tu.Equal(t, "after a flick", u.drawerWidth(), 0)
		tu.Equal(t, "overlay", u.inbox.covered(), false)
		tu.Equal(t, "the page", u.pixel(f32.Pt(2, 300)), ui.Paper)
	})
}

func TestClosingSheetIsCaught(t *testing.T) {
	withEachPointer(t, func(t *testing.T, u *mailUser) {
		u.tap("Harbour Ferries", "Reply")
		corner := f32.Pt(2, 2)
		dimmed := u.pixel(corner)
		tu.Equal(t, "dimmed", dimmed.R < 200, true)
		u.tapAt(corner)
		u.Run(70 * ms)
		tu.Equal(t, "overlay while it closes", u.inbox.covered(), false)

		release := u.pull(f32.Pt(float32(u.Size.X/2), float32(u.Size.Y-10)), f32.Pt(0, -200), 300*ms)
		tu.Equal(t, "the scrim while it is held", u.pixel(corner), dimmed)
		release()
		u.RunUntilIdle(t)
		tu.Equal(t, "the scrim afterwards", u.pixel(corner), dimmed)
		u.tap("Sorry, I can't make it")
		u.sees("You: Sorry, I can't make it", true)
		tu.Equal(t, "the scrim at last", u.pixel(corner), ui.Paper)
	})
}

func TestSheetRisesAndThenScrolls(t *testing.T) {
	u := onPhone(t)
	u.tap("Harbour Ferries", "Reply")
	s := &u.inbox.sheet
	u.pull(u.place(quickReplies[3]), f32.Pt(0, -480), time.Second)()
	u.settle()
	tu.Equal(t, "the sheet", s.Stop, fullyOpen)
	tu.Equal(t, "the list has scrolled", s.list.Position.First > 0, true)

	u.pull(f32.Pt(200, 330), f32.Pt(0, 500), time.Second)()
	u.settle()
	tu.Equal(t, "the list", s.list.Position.First, 0)
	tu.Equal(t, "the sheet", s.Stop, halfOpen)
	u.flick(u.place(quickReplies[0]), f32.Pt(0, 120))
	u.RunUntilIdle(t)
	u.sees("Quick reply", false)
	tu.Equal(t, "replies", len(u.inbox.opened.reader.sent), 0)
}

func TestSheetByWheelAndKeys(t *testing.T) {
	u := onDesktop(t)
	last := quickReplies[len(quickReplies)-1]
	u.tabTo(u.rowOf("Harbour Ferries"))
	u.press(key.NameReturn, key.NameTab, key.NameReturn)
	u.hasFocus("the first reply", &u.inbox.sheet.replies[0].Clickable)
	u.press(key.NameUpArrow, key.NameReturn)
	u.sees("You: "+last, true)
	u.hasFocus("Reply", &u.inbox.opened.reader.reply.Clickable)

	u.tap("Reply")
	for range 10 {
		u.Scroll(f32.Pt(450, 480), f32.Pt(0, 100))
		u.Run(100 * ms)
	}
	u.settle()
	tu.Equal(t, "the wheel reaches the last reply", u.place(last).Y < float32(u.Size.Y-20), true)
}

func TestClickedDrawerKeepsTheKeys(t *testing.T) {
	u := onDesktop(t)
	u.Key(key.NameTab, key.ModShift)
	u.hasFocus("the rest of the program", &u.outside)
	u.tap("Menu")
	tu.Equal(t, "the focus is still outside", u.last.Focused(&u.outside), false)
	u.sees("Unread", true)
	u.press(key.NameTab, key.NameReturn)
	u.sees("Unread", false)
	u.hasFocus("Menu", &u.inbox.menu.Clickable)
}

func TestEmptyFolderKeepsItsUndo(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.tap("Projects", "Menu", "Empty this folder", "Empty")
		u.sees("All done", true)
		u.tap("Menu", "This folder is empty")
		u.sees("Empty this folder?", false)
		u.Run(2 * toastDuration)
		u.press(key.NameEscape)
		u.sees("3 archived", true)
		u.tap("Undo")
		u.listStarts("Build Design Release")
		u.sees("All done", false)
	})
}

func TestAClickBesideTheSheetClosesIt(t *testing.T) {
	u := onDesktop(t)
	u.tap("Harbour Ferries", "Reply")
	tu.Equal(t, "the middle", u.pixel(f32.Pt(450, 500)), ui.White)
	u.tapAt(f32.Pt(150, 500))
	u.settle()
	u.sees("Quick reply", false)
	tu.Equal(t, "replies", len(u.inbox.opened.reader.sent), 0)
}
