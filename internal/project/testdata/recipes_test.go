package docs

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"gioui.org/f32"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func TestHoverAndPress(t *testing.T) {
	var b button
	w := screen(func(gtx C) { b.layout(gtx, named("face", 200, 200)) })
	w.Press(f32.Pt(50, 50))
	w.RunUntilIdle(t)
	tu.Equal(t, "pressed", boundsOf(w, "face"), image.Rect(5, 5, 195, 195))
}

func TestShake(t *testing.T) {
	var x gioanim.Float
	wrong, left, right := true, 0, 0
	w := screen(func(gtx C) {
		shaking(gtx, &x, wrong, named("field", 200, 40))
		wrong = false
	})
	for ; !w.Idle(); w.Run(10 * ms) {
		left, right = min(left, boundsOf(w, "field").Min.X), max(right, boundsOf(w, "field").Min.X)
	}
	tu.Equal(t, "both ways, and back", left < -2 && right > 5 && boundsOf(w, "field").Min.X == 0, true)
}

func TestBannerAndTabs(t *testing.T) {
	var (
		note gioanim.Presence
		tabs gioanim.Switch[int]
	)
	tab := 0
	w := screen(func(gtx C) {
		banner(gtx, &note, tab == 1, named("banner", 200, 40))
		pages(gtx, &tabs, tab, 1, numbered)
	})
	tab = 1
	w.Frame()
	tu.Equal(t, "at first", [3]int{boundsOf(w, "banner").Min.Y, boundsOf(w, "1").Min.X, boundsOf(w, "0").Min.X}, [3]int{-16, 400, 0})
	w.RunUntilIdle(t)
	tu.Equal(t, "at last", [3]int{boundsOf(w, "banner").Min.Y, boundsOf(w, "1").Min.X, boundsOf(w, "banner").Dx()}, [3]int{0, 0, 200})
}

func TestToasts(t *testing.T) {
	var all toasts
	w := screen(func(gtx C) { all.layout(gtx, func(gtx C, item *toast) D { return named(item.text, 0, 40)(gtx) }) })
	for _, text := range []string{"saved", "sent"} {
		all.items = append(all.items, &toast{text: text})
		w.Frame()
		w.Run(2 * time.Second)
	}
	tu.Equal(t, "both", boundsOf(w, "sent").Min.Y, 40)
	w.Run(time.Second)
	tu.Equal(t, "the older has left", boundsOf(w, "saved").Empty() && boundsOf(w, "sent").Min.Y == 0, true)
	w.RunUntilIdle(t)
	tu.Equal(t, "left over", len(all.items), 0)
}

func TestStagger(t *testing.T) {
	var opacities [3]gioanim.Float
	w := screen(func(gtx C) {
		for i := range opacities {
			entering(gtx, &opacities[i], i, len(opacities), named("row", 0, 40))
		}
	})
	w.Run(60 * ms)
	tu.Equal(t, "in turn", opacities[0].Value() > opacities[1].Value() && opacities[1].Value() > 0 && opacities[2].Value() == 0, true)
}

func TestClocks(t *testing.T) {
	var (
		watch tween.Stopwatch
		loop  gioanim.Loop
		clock string
		part  float32
	)
	w := screen(func(gtx C) {
		if !watch.Playing() {
			playOrPause(gtx, &watch)
		}
		clock, part = timeOfDay(gtx), progress(gtx, &watch, 10*time.Second, 100)
		spinner(gtx, &loop, named("icon", 20, 20))
	})
	w.Stall(2500 * ms)
	tu.Equal(t, "readings", fmt.Sprint(clock, " ", part), "12:00:02 0.25")
}

func TestIntro(t *testing.T) {
	var in intro
	tu.NoError(t, in.build())
	screen(in.player.Update).RunUntilIdle(t)
	tu.Equal(t, "shown", [2]float32{in.opacity, in.dots[2]}, [2]float32{1, 1})
}

func TestAChartANumberAndWords(t *testing.T) {
	var (
		bars   gioanim.Floats
		digits gioanim.Values[int, gioanim.Switch[byte]]
		shown  gioanim.Float
	)
	data, number := []float32{10}, 18
	label := func(gtx C, text string) D { return named(text, 20, 30)(gtx) }
	w := screen(func(gtx C) {
		chart(gtx, &bars, data, color.NRGBA{A: 255})
		rolling(gtx, &digits, number, label)
		byWord(gtx, &shown, "one two three", label)
	})
	data, number = append(data, 20), 19
	w.Frame()
	w.Run(100 * ms)
	tu.Equal(t, "the bars", bars.Len() > 1 && bars.Len() < 2, true)
	tu.Equal(t, "only the last digit rolls", boundsOf(w, "1").Min.Y == 0 && boundsOf(w, "9").Min.Y > 0, true)
	tu.Equal(t, "two words of three", !boundsOf(w, "two ").Empty() && boundsOf(w, "three").Empty(), true)
}
