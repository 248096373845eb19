package inbox

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"
)

func TestOverlaysTakeTheFocusAndGiveItBack(t *testing.T) {
	u := onDesktop(t)
	a := u.inbox
	u.tabTo(&a.menu.Clickable)
	u.press(key.NameReturn)
	u.hasFocus("the drawer", &a.drawer.markRead.Clickable)
	u.press(key.NameTab, key.NameTab)
	u.hasFocus("the drawer still", &a.drawer.markRead.Clickable)
	u.press(key.NameEscape)
	u.hasFocus("Menu", &a.menu.Clickable)

	u.press(key.NameReturn, key.NameTab, key.NameReturn)
	u.hasFocus("Cancel", &a.dialog.cancel.Clickable)
	u.Key(key.NameTab, key.ModShift)
	u.hasFocus("Empty", &a.dialog.confirm.Clickable)
	u.press(key.NameEscape)
	u.hasFocus("the drawer's button", &a.drawer.empty.Clickable)

	u.press(key.NameReturn, key.NameTab, key.NameReturn)
	u.sees("All done", true)
	u.hasFocus("Undo", &a.toast.undo.Clickable)
	u.press(key.NameReturn)
	u.listStarts("Harbour Orchard City")
	u.hasFocus("the first mail", u.rowOf("Harbour Ferries"))
}

func TestUndoIsAtHand(t *testing.T) {
	u := onDesktop(t)
	u.tabTo(u.rowOf("Orchard Books"))
	u.press(key.NameDeleteForward)
	u.listStarts("Harbour City")
	u.Run(2 * toastDuration)
	u.hasFocus("Undo", &u.inbox.toast.undo.Clickable)
	u.press(key.NameReturn)
	u.listStarts("Harbour Orchard City")
	u.hasFocus("the mail that came back", u.rowOf("Orchard Books"))

	u.press(key.NameReturn)
	u.tabTo(&u.inbox.opened.reader.archive.Clickable)
	u.press(key.NameSpace)
	u.hasFocus("Undo", &u.inbox.toast.undo.Clickable)
	u.press(key.NameEscape)
	u.hasFocus("the next mail", u.rowOf("City Library"))
	u.sees("Undo", false)
}

func TestEveryWayBackKeepsThePlace(t *testing.T) {
	for name, goBack := range map[string]func(*mailUser){
		"Escape":      func(u *mailUser) { u.press(key.NameEscape) },
		"system Back": func(u *mailUser) { u.press(key.NameBack) },
		"address":     func(u *mailUser) { u.open("", true) },
	} {
		for tabs := range 5 {
			t.Run(fmt.Sprint(name, " after Tab ", tabs), func(t *testing.T) {
				u := onDesktop(t)
				u.Rate = 20
				u.press(key.NameEnd, key.NameUpArrow, key.NameReturn)
				for range tabs {
					u.Key(key.NameTab, 0)
				}
				goBack(u)
				u.hasFocus("the mail's row", u.rowOf("Cycle Workshop"))
			})
		}
	}
}

func TestEscapeGivesAMouseUserAPlace(t *testing.T) {
	u := onDesktop(t)
	u.tap("City Library")
	u.press(key.NameEscape)
	u.hasFocus("the mail's row", u.rowOf("City Library"))
}

func TestSortMenuByKeys(t *testing.T) {
	u := onDesktop(t)
	sort := &u.inbox.sort
	u.tabTo(&sort.button.Clickable)
	u.press(key.NameReturn, key.NameDownArrow, key.NameReturn)
	u.listStarts("Allotment Bakery City")
	u.hasFocus("Sort", &sort.button.Clickable)
	u.press(key.NameReturn)
	u.hasFocus("the present order", &sort.items[bySender].Clickable)
	u.press(key.NameEscape)
	u.hasFocus("Sort", &sort.button.Clickable)
}

func TestFocusOutlastsTheWheel(t *testing.T) {
	wheel := func(u *mailUser) {
		for range 10 {
			u.Scroll(f32.Pt(450, 480), f32.Pt(0, 200))
			u.Run(100 * ms)
		}
		u.settle()
	}
	for _, onGrip := range []bool{false, true} {
		u := onDesktop(t)
		u.press(key.NameHome)
		if onGrip {
			u.press(key.NameTab)
		}
		wheel(u)
		u.sees("Harbour Ferries", false)
		u.press(key.NameDownArrow)
		u.hasFocus("the next row", u.rowOf("Orchard Books"))
	}

	u := onDesktop(t)
	u.press(key.NameHome, key.NameReturn, key.NameTab, key.NameReturn)
	wheel(u)
	u.sees(quickReplies[0], false)
	u.press(key.NameDownArrow)
	u.hasFocus("the next reply", &u.inbox.sheet.replies[1].Clickable)
}

func TestKeysNeedNotWaitForTheScroll(t *testing.T) {
	u := onDesktop(t)
	for _, name := range []key.Name{key.NameEnd, key.NameUpArrow, key.NameReturn, key.NameTab, key.NameReturn, key.NameEnd, key.NameReturn} {
		u.Key(name, 0)
		u.Run(20 * ms)
	}
	u.settle()
	u.sees(sampleMail[0][10].text, true)
	u.sees("You: "+quickReplies[len(quickReplies)-1], true)
}

func TestNewMailLeavesThePlaceInView(t *testing.T) {
	u := withPlainAvatars(t, image.Pt(900, 540))
	u.tabTo(&u.inbox.fetch.Clickable)
	u.Key(key.NameReturn, 0)
	u.press(key.NameEnd)
	u.RunUntilIdle(t)
	u.ringIsOn("Swimming Baths")
}

func TestUndoShortcutTakesTheFocusToTheMail(t *testing.T) {
	u := onDesktop(t)
	u.press(key.NameHome, key.NameDeleteBackward, key.NameDownArrow, key.NameEnd)
	u.Key("Z", key.ModShortcut)
	u.settle()
	u.listStarts("Harbour Orchard")
	u.hasFocus("the mail that came back", u.rowOf("Harbour Ferries"))
}

func TestLeavingTheToastStaysInThePresentFolder(t *testing.T) {
	u := onDesktop(t)
	u.swipeAway("Orchard Books")
	u.tap("Projects")
	u.tabTo(&u.inbox.toast.undo.Clickable)
	u.press(key.NameEscape)
	u.listStarts("Build Design Release")
	u.hasFocus("Fetch", &u.inbox.fetch.Clickable)
}
