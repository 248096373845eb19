package inbox

import (
	"fmt"
	"image"
	"testing"

	"gioui.org/f32"
	"gioui.org/io/key"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// withPlainAvatars returns a user in whose window only a ring is amber.
func withPlainAvatars(t *testing.T, size image.Point) *mailUser {
	u := newMailUser(t, &animtest.Window{Size: size, Rate: 20})
	for i := range u.inbox.folders {
		for _, m := range u.inbox.folders[i].all {
			m.color = ui.Teal
		}
	}
	u.Frame()
	return u
}

// ring returns the bounds of the focus ring, and fails unless all four of its sides show.
func (u *mailUser) ring() image.Rectangle {
	u.t.Helper()
	shot := u.shot()
	r := boundsOf(shot, ui.Amber)
	middle := r.Min.Add(r.Max).Div(2)
	for _, side := range [][2]image.Point{
		{{r.Min.X, middle.Y}, {X: 1}}, {{r.Max.X - 1, middle.Y}, {X: -1}}, {{middle.X, r.Min.Y}, {Y: 1}}, {{middle.X, r.Max.Y - 1}, {Y: -1}},
	} {
		if p, q := side[0], side[0].Add(side[1]); !looksLike(shot.RGBAAt(p.X, p.Y), ui.Amber) && !looksLike(shot.RGBAAt(q.X, q.Y), ui.Amber) {
			u.t.Fatalf("no whole ring shows: the amber pixels span %v", r)
		}
	}
	return r
}

func (u *mailUser) ringIsOn(name string) {
	u.t.Helper()
	if ring, at := u.ring(), u.place(name).Round(); !at.In(ring) {
		u.t.Fatalf("the ring is at %v, and %q at %v", ring, name, at)
	}
}

func (u *mailUser) noRing() {
	u.t.Helper()
	tu.Equal(u.t, "the ring", boundsOf(u.shot(), ui.Amber), image.Rectangle{})
}

func TestEveryTabStopShowsARing(t *testing.T) {
	list := []string{"Menu", "Sort", "Fetch", "Primary", "Projects", "Updates"}
	for _, m := range sampleMail[0] {
		list = append(list, m.from, "Move "+m.from)
	}
	for _, c := range []struct {
		name       string
		taps       []string
		stops      []string
		keepsFocus bool
	}{
		{"list", nil, list, false},
		{"reader", []string{"City Library", "Archive", "Harbour Ferries"}, []string{"Back", "Reply", "Archive", sampleMail[0][0].subject, "Undo"}, false},
		{"drawer", []string{"City Library", "Archive", "Menu"}, []string{"Mark all as read", "Empty this folder", "Restore archived mail"}, true},
		{"dialog", []string{"Menu", "Empty this folder"}, []string{"Cancel", "Empty"}, true},
		{"sheet", []string{"City Library", "Reply"}, quickReplies[:], true},
		{"sort menu", []string{"Sort"}, []string{"Newest first", "By sender"}, true},
	} {
		for _, size := range []image.Point{{900, 640}, {320, 560}} {
			t.Run(fmt.Sprint(c.name, size), func(t *testing.T) {
				u := withPlainAvatars(t, size)
				u.tap(c.taps...)
				u.noRing()
				// The wide window goes round by Tab, and the narrow one by Shift-Tab.
				tab := func(i int) string {
					if size.X > size.Y {
						u.Key(key.NameTab, 0)
					} else {
						u.Key(key.NameTab, key.ModShift)
						i = len(c.stops) - 1 - i
					}
					return c.stops[i]
				}
				if !c.keepsFocus && size.X < size.Y {
					u.press(key.NameEnd)
					u.tabTo(&u.outside)
				}
				for i := range c.stops {
					stop := tab(i)
					u.Run(400 * ms)
					if stop == sampleMail[0][0].subject {
						tu.Equal(t, "the letter's ring is tall", u.ring().Dy() > size.Y/2, true)
					}
					u.ringIsOn(stop)
				}
				if first := tab(0); c.keepsFocus {
					u.settle()
					u.ringIsOn(first)
				} else {
					u.hasFocus("the rest of the program", &u.outside)
				}
			})
		}
	}
}

func TestAPointerLeavesNoRing(t *testing.T) {
	u := withPlainAvatars(t, image.Pt(900, 540))
	u.press(key.NameDownArrow)
	u.ringIsOn("Harbour Ferries")
	for _, name := range []string{"City Library", sampleMail[0][2].text, "Reply", quickReplies[0], "Back", "Sort", "By sender", "Menu", "Empty this folder", "Empty", "Undo"} {
		u.tap(name)
		u.noRing()
	}
}

func TestKeysPageThroughTheList(t *testing.T) {
	u := withPlainAvatars(t, image.Pt(320, 400))
	u.tabTo(u.rowOf("Harbour Ferries"))
	u.press(key.NameTab) // The keys work from a grip too.
	for _, step := range []struct {
		key  key.Name
		ring string
	}{
		{key.NamePageDown, "Film Circle"}, {key.NamePageDown, "Cycle Workshop"}, {key.NamePageDown, "Swimming Baths"},
		{key.NamePageUp, "Night Trains"}, {key.NamePageUp, "Orchard Books"}, {key.NamePageUp, "Harbour Ferries"},
		{key.NameUpArrow, "Harbour Ferries"}, {key.NameEnd, "Swimming Baths"}, {key.NameHome, "Harbour Ferries"},
	} {
		u.press(step.key)
		u.ringIsOn(step.ring)
	}
}

func TestKeysPageThroughTheSheet(t *testing.T) {
	u := withPlainAvatars(t, image.Pt(320, 400))
	u.tap("Harbour Ferries", "Reply")
	u.press(key.NamePageDown)
	u.sees(quickReplies[0], false)
	u.ring()
	u.press(key.NamePageDown, key.NamePageDown)
	u.ringIsOn(quickReplies[len(quickReplies)-1])
	u.press(key.NamePageUp, key.NamePageUp, key.NamePageUp)
	u.ringIsOn(quickReplies[0])
}

func TestKeysStartFromWhatIsInView(t *testing.T) {
	for name, want := range map[key.Name]string{key.NameDownArrow: "Film Circle", key.NameUpArrow: "Film Circle", key.NamePageUp: "Night Trains"} {
		u := withPlainAvatars(t, image.Pt(320, 400))
		u.Scroll(f32.Pt(100, 200), f32.Pt(0, 5000))
		u.settle()
		u.press(name)
		u.ringIsOn(want)
	}
}

func TestToastHidesNoRing(t *testing.T) {
	u := withPlainAvatars(t, image.Pt(320, 560))
	u.swipeAway("Orchard Books")
	u.press(key.NameEnd)
	u.ringIsOn("Swimming Baths")
	u.press(key.NameTab)
	u.sees("Undo", true)
	u.ringIsOn("Move Swimming Baths")
}
