package inbox

import (
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// disc finds the avatar of Projects' last mail, which alone is coral, by its pixels.
func (u *mailUser) disc() image.Rectangle { return boundsOf(u.shot(), ui.Coral) }

func TestAvatarFliesIntoTheMail(t *testing.T) {
	withEachPointer(t, func(t *testing.T, u *mailUser) {
		u.tap("Projects")
		inRow := u.disc()
		u.tapAt(u.place("Release Desk"))
		u.Run(110 * ms)
		inFlight := u.disc()
		u.RunUntilIdle(t)
		inMail := u.disc()
		if inFlight.Min.Y > inRow.Min.Y-20 || inFlight.Min.Y < inMail.Min.Y+20 || inFlight.Dx() <= inRow.Dx() || inFlight.Dx() >= inMail.Dx() {
			t.Errorf("on its way from %v to %v, the avatar is at %v", inRow, inMail, inFlight)
		}
		u.tap("Back")
		tu.Equal(t, "back in its row", u.disc(), inRow)
	})
}

func TestSwipesBack(t *testing.T) {
	withEachPointer(t, func(t *testing.T, u *mailUser) {
		u.tap("Projects")
		inRow := u.disc()
		u.tap("Release Desk")
		inMail, back, width := u.disc(), u.place("Back"), float32(u.Size.X)
		edge := f32.Pt(4, 400)

		release := u.pull(edge, f32.Pt(width/3, 0), time.Second)
		tu.Near(t, "the mail follows", u.place("Back").X-back.X, width/3, 10)
		tu.Near(t, "the avatar follows", float32(u.disc().Min.Y-inMail.Min.Y), float32(inRow.Min.Y-inMail.Min.Y)/3, 8)
		release()
		u.RunUntilIdle(t)
		tu.Equal(t, "after a short pull", u.place("Back"), back)
		tu.Equal(t, "the avatar after a short pull", u.disc(), inMail)

		u.flick(edge, f32.Pt(width/3, 0))
		u.RunUntilIdle(t)
		u.sees("Back", false)
		tu.Equal(t, "the avatar after a flick", u.disc(), inRow)

		u.tap("Release Desk")
		u.pull(edge, f32.Pt(width*0.6, 0), time.Second)()
		u.RunUntilIdle(t)
		u.sees("Back", false)
		tu.Equal(t, "overlay", u.inbox.covered(), false)
		u.listStarts("Build Design Release")
	})
}

func TestSwipeCatchesAnOpeningMail(t *testing.T) {
	u := onPhone(t)
	u.tapAt(u.place("City Library"))
	u.Run(60 * ms)
	finger := u.Touch(f32.Pt(4, 600))
	finger.MoveBy(f32.Pt(20, 0), 30*ms).Wait()
	caught := u.place("Back").X
	tu.Equal(t, "caught on its way", caught > 100, true)
	finger.MoveBy(f32.Pt(50, 0), 200*ms).Hold(200 * ms).Wait()
	tu.Near(t, "it follows from there", u.place("Back").X, caught+50, 2)
}

func TestDrawerCoversAFlight(t *testing.T) {
	u := onPhone(t)
	u.tap("Projects", "Release Desk")
	u.tapAt(u.place("Back"))
	u.Run(220 * ms)
	u.tapAt(u.place("Menu"))
	tu.Equal(t, "in flight", u.inbox.screens.Moving(), true)
	for range 8 {
		u.Run(100 * ms)
		tu.Equal(t, "the undimmed avatar", u.disc(), image.Rectangle{})
	}
}

func TestEscapeInMidSwipe(t *testing.T) {
	withEachPointer(t, func(_ *testing.T, u *mailUser) {
		u.tap("City Library")
		release := u.pull(f32.Pt(4, 400), f32.Pt(float32(u.Size.X)*0.7, 0), 300*ms)
		u.press(key.NameEscape)
		release()
		u.tap("Night Trains")
		u.sees("Back", true)
	})
}

func TestReaderByKeys(t *testing.T) {
	u := onDesktop(t)
	u.tabTo(u.rowOf("City Library"))
	u.press(key.NameReturn)
	u.hasFocus("Back", &u.inbox.opened.reader.back.Clickable)
	u.press(key.NameEscape)
	u.hasFocus("its row", u.rowOf("City Library"))
	u.press(key.NameReturn, key.NameDeleteForward)
	u.listStarts("Harbour Orchard Allotment")
	u.hasFocus("Undo", &u.inbox.toast.undo.Clickable)
}

func TestWorksWithReducedMotion(t *testing.T) {
	u := onPhone(t)
	u.scene.ReducedMotion = true
	u.tap("City Library", "Reply", quickReplies[2])
	u.sees("You: "+quickReplies[2], true)
	u.flick(f32.Pt(4, 500), f32.Pt(200, 0))
	u.settle()
	u.swipeAway("Orchard Books")
	u.tap("Fetch")
	u.RunUntilIdle(t)
	u.listStarts("Museum Harbour City")
}

func TestSystemBackClosesOneThingAtATime(t *testing.T) {
	u := onPhone(t)
	u.tap("City Library", "Reply")
	u.press(key.NameBack)
	u.sees("Quick reply", false)
	u.sees("Reply", true)
	u.press(key.NameBack)
	u.listStarts("Harbour Orchard City")
	u.hasFocus("nothing", nil)
}
