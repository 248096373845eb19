package inbox

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// An impatient user acts before anything has come to rest, and presses keys in mid-gesture.
func (u *mailUser) actAtRandom(r *rand.Rand) {
	names := []string{
		"Menu", "Sort", "Fetch", "Primary", "Projects", "Undo", "Back", "Reply", "Archive", "Empty this folder",
		"Empty", "Cancel", "Quick reply", "City Library", "Design Review", "Move Orchard Books",
		"By sender", "Your order", "Restore archived mail", quickReplies[1],
	}
	keys := []key.Name{key.NameTab, key.NameTab, key.NameReturn, key.NameSpace, key.NameEscape, key.NameDownArrow, key.NameDeleteForward}
	at, found := u.Find(names[r.IntN(len(names))])
	if !found {
		at = f32.Pt(r.Float32()*float32(u.Size.X), r.Float32()*float32(u.Size.Y))
	}
	by := [...]f32.Point{{X: 240}, {X: -240}, {Y: 200}, {Y: -200}}[r.IntN(4)]
	switch r.IntN(6) {
	case 0:
		u.flick(at, by)
	case 1:
		release := u.pull(at, by, 100*ms)
		u.Key(keys[r.IntN(len(keys))], 0)
		release()
	case 2:
		u.Key(keys[r.IntN(len(keys))], 0)
	default:
		u.tapAt(at)
	}
	u.Run(time.Duration(r.IntN(250)) * ms)
}

func TestSurvivesImpatience(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			u, r := onPhone(t), rand.New(rand.NewPCG(seed, 0))
			u.Rate, u.byFinger = 30, seed%2 == 0
			for range 60 {
				u.actAtRandom(r)
			}
			u.press(key.NameEscape, key.NameEscape, key.NameEscape)
			u.RunUntilIdle(t)
			u.sees("Back", false)
			u.sees("Archive", false)

			u.tap("Updates", "Fetch")
			u.RunUntilIdle(t)
			f := u.inbox.folder()
			newest := f.all[slices.IndexFunc(f.all, func(m *mail) bool { return m.age == 0 && !m.archived })]
			u.tap(newest.from)
			tu.Equal(t, "a mail opens", u.inbox.opened != nil, true)
			tu.Near(t, "its screen's place", u.place("Back").X, 32, 1)
		})
	}
}

func TestNoKeyLosesTheFocus(t *testing.T) {
	keys := []key.Name{
		key.NameTab, key.NameTab, key.NameTab, key.NameReturn, key.NameReturn, key.NameSpace, key.NameEscape, key.NameBack, key.NameDeleteForward,
		key.NameUpArrow, key.NameDownArrow, key.NamePageUp, key.NamePageDown, key.NameHome, key.NameEnd, "Z",
	}
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			u, r := withPlainAvatars(t, image.Pt(320, 400)), rand.New(rand.NewPCG(seed, 1))
			u.scene.ReducedMotion = seed%4 == 3
			for range 1 + seed%7 {
				u.Key(key.NameTab, 0)
			}
			var typed []string
			for range 60 {
				name, with := keys[r.IntN(len(keys))], key.Modifiers(0)
				if name == "Z" {
					with = key.ModShortcut
				} else if name == key.NameTab && r.IntN(3) == 0 {
					with = key.ModShift
				}
				pause := [...]time.Duration{100 * ms, 100 * ms, 600 * ms}[r.IntN(3)]
				typed = append(typed, fmt.Sprint(with, " ", name, " ", pause))
				u.Key(name, with)
				if u.Run(pause); u.last.Focused(nil) {
					t.Fatalf("nothing has the focus after %q", typed)
				}
			}
			if u.Run(2 * toastDuration); !u.last.Focused(&u.outside) {
				u.ring()
			}
		})
	}
}
