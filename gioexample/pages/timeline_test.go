package pages

import (
	"strings"
	"testing"
	"time"

	"gioui.org/f32"

	"github.com/brio-anim/brio/gioexample/ui"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestPlayAlwaysGoesForward(t *testing.T) {
	for _, reversedFor := range []time.Duration{400 * ms, 5 * time.Second} {
		p, u := open(t, NewTimeline(), desktop)
		player := &p.player
		u.Run(time.Second)
		u.click("Reverse", reversedFor)
		if player.Playing() {
			u.click("Pause", 0)
		}
		from := player.Elapsed()
		u.click("Play", 400*ms)
		tu.Near(t, "seconds played", (player.Elapsed() - from).Seconds(), 0.4, 0.05)
	}
}

func TestMarkersFollowTheScrubber(t *testing.T) {
	p, u := open(t, NewTimeline(), desktop)
	for _, name := range []string{"landing", "take-off"} {
		label, found := u.Bounds(name)
		tu.Equal(t, name+" is drawn", found, true)
		tick := f32.Pt(float32(label.Min.X+width(ui.Small, name)/2), float32(label.Min.Y-21))
		u.Click(tick.Add(f32.Pt(6, 0)))
		tu.Equal(t, "just after "+name, strings.HasSuffix(p.status(), name), true)
		u.Click(tick.Sub(f32.Pt(6, 0)))
		tu.Equal(t, "just before "+name, strings.HasSuffix(p.status(), name), false)
	}
}
