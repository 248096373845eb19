package inbox

import (
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// moveDown drags a row by its grip, past two others.
func (u *mailUser) moveDown(sender string) {
	u.t.Helper()
	u.pull(u.place("Move "+sender), f32.Pt(0, 140), 400*ms)()
	u.settle()
}

func TestOneUndoBringsBackQuickArchives(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.swipeAway("Orchard Books")
		u.swipeAway("Harbour Ferries")
		u.tap("Projects")
		u.swipeAway("Design Review")
		u.Run(toastDuration / 2)
		u.sees("3 archived", true)
		u.tap("Undo")
		u.listStarts("Build Design Release")
		u.tap("Primary")
		u.listStarts("Harbour Orchard City")
	})
}

func TestUndoLeavesWhatAnEarlierToastReported(t *testing.T) {
	u := onPhone(t)
	u.swipeAway("Orchard Books")
	u.RunUntilIdle(t)
	u.swipeAway("Harbour Ferries")
	u.sees("1 archived", true)
	u.tap("Undo")
	u.listStarts("Harbour City")
}

func TestUndoOutlastsAReply(t *testing.T) {
	u := onPhone(t)
	u.swipeAway("Orchard Books")
	u.tap("City Library", "Reply", quickReplies[0], "Undo", "Back")
	u.listStarts("Harbour Orchard City")
}

func TestDrawerRestoresArchivedMail(t *testing.T) {
	u := onPhone(t)
	u.swipeAway("Orchard Books")
	u.RunUntilIdle(t)
	u.swipeAway("Harbour Ferries")
	u.tap("Projects")
	u.swipeAway("Design Review")
	u.tap("Menu", "Restore archived mail")
	u.listStarts("Build Design Release")
	u.sees("1 archived", true)
	u.tap("Primary", "Menu", "Restore archived mail")
	u.listStarts("Harbour Orchard City")
	u.tap("Menu")
	u.sees("Nothing is archived", true)
}

func TestSortingKeepsYourOrder(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.moveDown("Harbour Ferries")
		u.sees("Undo", false)
		u.tap("Sort", "By sender", "Fetch", "Fetch", "Sort", "Newest first")
		u.listStarts("Running Museum Harbour Orchard")
		u.tap("Sort", "Your order")
		u.listStarts("Running Museum Orchard City Harbour")
	})
}

func TestAnOrderThatReplacesYoursCanBeUndone(t *testing.T) {
	u := onPhone(t)
	u.moveDown("Harbour Ferries")
	u.tap("Sort", "By sender")
	u.moveDown("Allotment Society")
	u.listStarts("Bakery City Allotment")
	u.sees("Order replaced", true)
	u.tap("Undo")
	u.listStarts("Allotment Bakery City")
	u.tap("Sort", "Your order")
	u.listStarts("Orchard City Harbour")
}

func TestEveryReplyIsKept(t *testing.T) {
	u := onPhone(t)
	u.tap("City Library", "Reply", quickReplies[0], "Reply", quickReplies[1], "Back", "Harbour Ferries")
	u.sees("You: "+quickReplies[0], false)
	u.tap("Back", "City Library")
	tu.Equal(t, "the second is below the first", u.place("You: "+quickReplies[1]).Y > u.place("You: "+quickReplies[0]).Y, true)
}

func TestALongThreadShowsItsLastReply(t *testing.T) {
	u := onDesktop(t)
	u.Rate = 20
	u.press(key.NameHome, key.NameReturn, key.NameTab)
	for range 10 {
		u.press(key.NameReturn, key.NameReturn)
	}
	u.press(key.NameReturn, key.NameDownArrow, key.NameReturn)
	tu.Equal(t, "it is in view", u.place("You: "+quickReplies[1]).Y < float32(u.Size.Y-20), true)
	u.press(key.NamePageUp)
	u.sees(sampleMail[0][0].text, true)
	u.hasFocus("Reply", &u.inbox.opened.reader.reply.Clickable)
}

func TestUndoGoesBackToTheFirstOrderThatWasReplaced(t *testing.T) {
	u := onPhone(t)
	u.moveDown("Harbour Ferries")
	u.tap("Sort", "By sender")
	u.moveDown("Allotment Society")
	u.tap("Sort", "Newest first")
	u.moveDown("Orchard Books")
	u.tap("Undo", "Sort", "Your order")
	u.listStarts("Orchard City Harbour")
}

func TestToastWaitsForTheSortMenu(t *testing.T) {
	u := onPhone(t)
	u.swipeAway("Orchard Books")
	u.tap("Sort")
	u.Key("Z", key.ModShortcut)
	u.Run(2 * toastDuration)
	u.press(key.NameEscape)
	u.listStarts("Harbour City")
	u.sees("Undo", true)
}

func TestToastLeavesAfterAnEarlierOneWasClicked(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.swipeAway("Orchard Books")
		u.tap("Undo")
		u.swipeAway("Orchard Books")
		u.Run(toastDuration)
		u.sees("Undo", false)
	})
}

func TestToastLeavesWhenNothingIsLeftToUndo(t *testing.T) {
	u := onPhone(t)
	u.swipeAway("Orchard Books")
	u.tap("Menu", "Restore archived mail")
	u.sees("Undo", false)
}
