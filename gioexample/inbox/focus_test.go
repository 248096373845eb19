package inbox

import (
	"testing"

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
	u.hasFocus("Menu", &a.menu.Clickable)

	u.press(key.NameReturn, key.NameTab, key.NameReturn, key.NameTab, key.NameReturn)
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
	u.tabTo(&u.inbox.reader.archive.Clickable)
	u.press(key.NameSpace)
	u.hasFocus("Undo", &u.inbox.toast.undo.Clickable)
	u.press(key.NameEscape)
	u.hasFocus("the next mail", u.rowOf("City Library"))
	u.sees("Undo", false)
}
