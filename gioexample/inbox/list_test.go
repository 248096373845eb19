package inbox

import (
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestSwipeArchivesPastHalfWay(t *testing.T) {
	withEachPointer(t, func(t *testing.T, u *mailUser) {
		card, _ := u.Bounds("Move Orchard Books")
		width := float32(min(u.Size.X, 720) - 24)
		from, uncovered := f32.Pt(float32(card.Min.X-10), float32(card.Min.Y+30)), f32.Pt(float32(card.Max.X-8), float32(card.Min.Y+30))

		release := u.pull(from, f32.Pt(-width/3, 0), time.Second)
		u.sees("Archive", true)
		tu.Equal(t, "lit before half way", u.pixel(uncovered) == ui.Teal, false)
		release()
		u.settle()
		u.listStarts("Harbour Orchard City")
		u.sees("Archive", false)

		release = u.pull(from, f32.Pt(-width*0.6, 0), 300*ms)
		tu.Equal(t, "under the row", u.pixel(uncovered), ui.Teal)
		release()
		u.settle()
		u.listStarts("Harbour City")
		tu.Equal(t, "opened", u.inbox.opened, nil)

		u.tap("Undo")
		u.listStarts("Harbour Orchard City")
		tu.Equal(t, "the row is back", u.pixel(uncovered), ui.White)
		u.RunUntilIdle(t)
	})
}

func TestSortsEachFolderAndShowsHow(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.sees("Newest first", true)
		u.tap("Sort")
		u.sees("Your order", false)
		u.tap("By sender")
		u.sees("By sender", true)
		u.sees("Newest first", false)
		u.listStarts("Allotment Bakery City")
		u.tap("Updates")
		u.sees("Newest first", true)
		u.listStarts("Parcel Energy")
		u.tap("Sort", "By sender")
		u.listStarts("Energy Parcel")
		u.tap("Fetch")
		u.settle()
		u.listStarts("Energy Museum Parcel")
		u.tap("Primary", "Sort", "Newest first")
		u.listStarts("Harbour Orchard City")
	})
}

func TestUndoKeepsToTheOrder(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.swipeAway("Allotment Society")
		u.tap("Sort", "By sender", "Undo")
		u.listStarts("Allotment Bakery City Community")
	})
}

func TestUndoReturnsToItsFolder(t *testing.T) {
	u := onDesktop(t)
	u.swipeAway("Orchard Books")
	u.tap("Projects")
	u.Key("Z", key.ModShortcut)
	u.settle()
	u.listStarts("Harbour Orchard City")
}

func TestReordersByTheGrip(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.swipeAway("Orchard Books")
		u.pull(u.place("Move Harbour Ferries"), f32.Pt(0, 140), 400*ms)()
		u.settle()
		u.listStarts("City Allotment Harbour Night")
		u.sees("Your order", true)
		u.tap("Undo")
		u.listStarts("Orchard City Allotment Harbour")
		u.flick(u.place("Move Harbour Ferries"), f32.Pt(0, -70))
		u.settle()
		u.listStarts("Orchard City Harbour Allotment")
		u.tap("Sort", "Newest first")
		u.listStarts("Harbour Orchard City")
	})
}

func TestReordersByALongPress(t *testing.T) {
	u := onPhone(t)
	u.Touch(u.place("City Library")).Hold(600*ms).MoveBy(f32.Pt(0, -140), 300*ms).Lift().Wait()
	u.settle()
	u.listStarts("City Harbour Orchard")
	tu.Equal(t, "opened", u.inbox.opened, nil)
}

func TestReordersByKeys(t *testing.T) {
	u := onDesktop(t)
	u.tabTo(u.rowOf("Harbour Ferries"))
	u.press(key.NameTab, key.NameSpace, key.NameDownArrow, key.NameDownArrow, key.NameSpace)
	u.listStarts("Orchard City Harbour")
}

func TestPullFetches(t *testing.T) {
	for folder, byFinger := range map[string]bool{"Primary": true, "Projects": false, "Updates": true} {
		u := onPhone(t)
		u.byFinger = byFinger
		u.tap(folder)
		before, from := len(u.inbox.folder().visible), f32.Pt(150, 200)
		u.pull(from, f32.Pt(0, 40), 200*ms)()
		u.RunUntilIdle(t)
		tu.Equal(t, "mail after a short pull", len(u.inbox.folder().visible), before)

		u.pull(from, f32.Pt(0, 300), 500*ms)()
		u.Run(fetchTime / 2)
		tu.Equal(t, "the indicator", u.pixel(u.place("Pull to fetch").Add(f32.Pt(15, 0))), ui.Indigo)
		u.RunUntilIdle(t)
		tu.Equal(t, "mail after a long pull", len(u.inbox.folder().visible), before+1)
		u.listStarts("Museum")
		u.sees("Pull to fetch", false)
	}
}

func TestArrowsWalkTheRows(t *testing.T) {
	u := onDesktop(t)
	u.tabTo(u.rowOf("Harbour Ferries"))
	for range len(sampleMail[0]) {
		u.press(key.NameDownArrow)
	}
	u.hasFocus("the last row", u.rowOf("Swimming Baths"))
	tu.Equal(t, "it is in view", u.place("Swimming Baths").Y < float32(u.Size.Y-40), true)
	u.press(key.NameUpArrow)
	u.hasFocus("the row above", u.rowOf("Cycle Workshop"))
}

func TestToastTakesItsClicks(t *testing.T) {
	withEachPointer(t, func(t *testing.T, u *mailUser) {
		u.swipeAway("Orchard Books")
		at := u.place("1 archived")
		u.tapAt(at)
		tu.Equal(t, "opened through the toast", u.inbox.opened, nil)
		if !u.byFinger {
			u.Run(2 * toastDuration)
			u.sees("Undo", true)
			u.Move(f32.Pt(1, 1), 100*ms)
		}
		u.RunUntilIdle(t)
		u.sees("Undo", false)
		u.tapAt(at)
		tu.Equal(t, "opened once it has gone", u.inbox.opened != nil, true)
	})
}

func TestNamesFitAPhone(t *testing.T) {
	u := onPhone(t)
	for i, name := range folderNames {
		u.tap(name)
		for _, m := range sampleMail[i][:min(10, len(sampleMail[i]))] {
			for text, s := range map[string]ui.TextStyle{m.from: ui.Strong, m.subject: ui.Body} {
				room, _ := u.Bounds(text)
				gtx := u.last
				gtx.Constraints.Min.X = 0
				tu.Equal(t, text+" fits", s.Text(text)(gtx).Size.X < room.Dx(), true)
			}
		}
	}
}
