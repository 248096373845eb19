package docs

import (
	"image"
	"image/color"
	"testing"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const spinner = `{"fr":10,"op":10,"w":9,"h":9,"markers":[{"cm":"tick","tm":6}],"layers":[
	{"ty":1,"sc":"#ff0000","sw":9,"sh":9,"ks":{"r":{"k":[{"t":0,"s":[0]},{"t":10,"s":[90]}]}}}]}`

func parsed(t *testing.T) *lottie.Animation {
	animation, err := parseLeniently([]byte(spinner))
	tu.NoError(t, err)
	return animation
}

func TestLoader(t *testing.T) {
	loader, err := newLoader([]byte(spinner))
	tu.NoError(t, err)
	screen(func(gtx C) { tu.Equal(t, "the size", drawLoader(gtx, loader).Size, image.Pt(48, 48)) }).Run(1500 * ms)
	tu.Equal(t, "the place", loader.Elapsed(), 500*ms)
}

func TestUpload(t *testing.T) {
	u, done, ended := upload{icon: lottie.Player{Animation: parsed(t)}}, false, false
	w := screen(func(gtx C) {
		ended = u.update(gtx, done) || ended
		u.icon.Layout(gtx)
	})
	w.Run(2000 * ms)
	tu.Equal(t, "the place in the loop", u.icon.Elapsed(), 200*ms)
	done = true
	tu.Near(t, "the tick's time", w.RunUntil(t, func() bool { return ended }).Seconds(), 0.4, 0.011)
}

func TestToggle(t *testing.T) {
	button, on := toggle{icon: lottie.Player{Animation: parsed(t)}}, false
	w := screen(func(gtx C) { button.layout(gtx, on) })
	on = true
	w.Frame()
	w.RunUntilIdle(t)
	tu.Equal(t, "the place", button.icon.Elapsed(), 1000*ms)
}

func TestTint(t *testing.T) {
	icon, ink := lottie.Player{Animation: parsed(t)}, color.NRGBA{B: 9, A: 255}
	tint(&icon, ink)
	tu.Equal(t, "red's replacement", icon.Colors[color.NRGBA{R: 255, A: 255}], ink)
}

func TestParseLeniently(t *testing.T) {
	animation, err := parseLeniently([]byte(`{"fr":1,"op":2,"w":9,"h":9,"layers":[{"ty":1,"bm":1}]}`))
	tu.NoError(t, err)
	tu.Equal(t, "the duration", animation.Duration(), 2000*ms)
}
