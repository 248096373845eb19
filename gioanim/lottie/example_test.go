package lottie_test

import (
	"errors"
	"fmt"
	"image/color"
	"log"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/lottie"
)

// dot is a red dot that grows for a second, and shrinks for another.
const dot = `{"fr":30,"ip":0,"op":60,"w":24,"h":24,"markers":[{"cm":"full","tm":30}],"layers":[{"ty":4,"shapes":[
	{"ty":"el","p":{"k":[12,12]},"s":{"k":[{"t":0,"s":[0,0]},{"t":30,"s":[24,24]},{"t":60,"s":[0,0]}]}},
	{"ty":"fl","c":{"k":[1,0,0]}}]}]}`

func load() *lottie.Animation {
	animation, err := lottie.Parse([]byte(dot))
	if err != nil {
		log.Fatal(err)
	}
	return animation
}

func ExamplePlayer() {
	loader := lottie.Player{Animation: load(), Loop: true}
	w := animtest.Window{Rate: 100}
	w.Show(loader.Layout)
	w.Run(2500 * time.Millisecond)
	fmt.Println(loader.Elapsed(), "of", loader.Animation.Duration())
	// Output: 500ms of 2s
}

func ExamplePlayer_PlayBetween() {
	player, started := lottie.Player{Animation: load()}, false
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		if !started {
			started = player.PlayBetween(gtx, "full", "")
		}
		for e, ok := player.Event(gtx); ok; e, ok = player.Event(gtx) {
			fmt.Printf("%+v\n", e)
		}
		return player.Layout(gtx)
	})
	w.Run(3 * time.Second)
	// Output:
	// {Marker:full Done:false At:1s}
	// {Marker: Done:true At:2s}
}

func ExamplePlayer_SetProgress() {
	icon := lottie.Player{Animation: load()}
	var progress gioanim.Float
	var w animtest.Window
	w.Show(func(gtx layout.Context) layout.Dimensions {
		icon.SetProgress(gtx, progress.From(0).To(gtx, 0.5, gioanim.Motion{}))
		return icon.Layout(gtx)
	})
	w.Run(3 * time.Second)
	fmt.Println(icon.Elapsed(), w.Idle())
	// Output: 1s true
}

func ExampleAnimation_Colors() {
	icon := lottie.Player{Animation: load(), Colors: map[color.NRGBA]color.NRGBA{}}
	for _, c := range icon.Animation.Colors() {
		icon.Colors[c] = color.NRGBA{B: 200, A: 255}
	}
	fmt.Println(icon.Colors)
	// Output: map[{255 0 0 255}:{0 0 200 255}]
}

func ExampleUnsupportedError() {
	animation, err := lottie.Parse([]byte(`{"fr":30,"op":30,"w":24,"h":24,"layers":[{"ty":1,"nm":"Glow","bm":2}]}`))
	var refusal *lottie.UnsupportedError
	if errors.As(err, &refusal) {
		fmt.Println(err)
		animation = refusal.Animation // Play it anyway.
	}
	fmt.Println(animation.Duration())
	// Output:
	// lottie: cannot play a blend mode in layer "Glow"
	// 1s
}
