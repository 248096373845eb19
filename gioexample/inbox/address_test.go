package inbox

import (
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func (u *mailUser) open(name string, want bool) {
	u.t.Helper()
	tu.Equal(u.t, "Open("+name+")", u.inbox.Open(name), want)
	u.Frame()
	u.settle()
}

func TestMailOpensByName(t *testing.T) {
	u := onDesktop(t)
	tu.Equal(t, "at first", u.inbox.Opened(), "")
	u.tap("Orchard Books", "Reply")
	tu.Equal(t, "after a click", u.inbox.Opened(), "primary-2")
	u.open("primary-2", true)
	u.open("primary-99", false)
	u.sees("Quick reply", true)

	u.open("projects-3", true)
	u.sees("Quick reply", false)
	u.sees("Only fixes from then on, please.", true)
	u.open("", true)
	tu.Equal(t, "closed", u.inbox.Opened(), "")
	u.listStarts("Build Design Release")

	u.swipeAway("Design Review")
	u.open("projects-2", false)
	u.tap("Fetch", "Menu")
	u.open("projects-4", true)
	u.sees("Mark all as read", false)
	u.sees(incomingMail[0].text, true)
}

func TestOpeningByNameMarksMailAsRead(t *testing.T) {
	u := onDesktop(t)
	u.open("updates-1", true)
	u.open("updates-2", true)
	u.open("", true)
	u.listStarts("Parcel Energy")
	u.sees("Unread", false)
}
