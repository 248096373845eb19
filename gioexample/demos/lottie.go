package demos

import (
	"github.com/brio-anim/brio/gioanim/lottie"
)

type lottieDemo struct {
	player        lottie.Player
	play, reverse button
}

var award, awardErr = lottie.Parse([]byte(awardFile))

func (d *lottieDemo) Layout(gtx C) D {
	if awardErr != nil {
		return label(12, coral, awardErr.Error())(gtx)
	}
	// It is drawn as vectors, at any size and any refresh rate.
	d.player.Animation = award
	if d.play.Clicked(gtx) {
		d.player.PlayBetween(gtx, "", "")
	}
	if d.reverse.Clicked(gtx) {
		d.player.Reverse(gtx)
	}
	return stage(gtx, d.player.Layout,
		d.play.text("Play again"), d.reverse.text("Reverse"))
}

// A designer's file, as go:embed would give it.
const awardFile = `{
"v": "5.7.0", "w": 200, "h": 200, "fr": 60, "ip": 0, "op": 80,
"layers": [
 {"nm": "Star", "ty": 4, "ip": 0, "op": 80,
  "ks": {"p": {"k": [100, 102]},
   "r": {"a": 1, "k": [{"t": 8, "s": [-144],
     "o": {"x": 0.2, "y": 0.6}, "i": {"x": 0.3, "y": 1.1}},
    {"t": 60, "s": [0]}]},
   "s": {"a": 1, "k": [{"t": 8, "s": [0, 0],
     "o": {"x": 0.3, "y": 1.8}, "i": {"x": 0.5, "y": 1}},
    {"t": 48, "s": [100, 100]}]}},
  "shapes": [
   {"ty": "sr", "sy": 1, "pt": {"k": 5}, "p": {"k": [0, 0]},
    "r": {"k": 0}, "or": {"k": 40}, "ir": {"k": 20},
    "os": {"k": 0}, "is": {"k": 0}},
   {"ty": "rd", "r": {"k": 5}},
   {"ty": "gf", "t": 1, "o": {"k": 100},
    "s": {"k": [0, -34]}, "e": {"k": [0, 34]},
    "g": {"p": 2, "k": {"k": [0, 1, 0.9, 0.5, 1, 1, 0.6, 0.15]}}}]},
 {"nm": "Disc", "ty": 4, "ip": 0, "op": 80,
  "ks": {"p": {"k": [100, 100]},
   "s": {"a": 1, "k": [{"t": 0, "s": [30, 30],
     "o": {"x": 0.2, "y": 1.5}, "i": {"x": 0.5, "y": 1}},
    {"t": 34, "s": [100, 100]}]}},
  "shapes": [
   {"ty": "el", "p": {"k": [0, 0]}, "s": {"k": [108, 108]}},
   {"ty": "fl", "c": {"k": [0.294, 0.278, 0.839]}, "o": {"k": 100}}]},
 {"nm": "Rays", "ty": 4, "ip": 0, "op": 80,
  "ks": {"p": {"k": [100, 100]}},
  "shapes": [
   {"ty": "gr", "it": [
    {"ty": "sh", "ks": {"k": {"c": false, "v": [[0, -30], [0, -84]],
     "i": [[0, 0], [0, 0]], "o": [[0, 0], [0, 0]]}}},
    {"ty": "tm", "m": 1, "o": {"k": 0},
     "s": {"a": 1, "k": [{"t": 24, "s": [0],
       "o": {"x": 0.4, "y": 0}, "i": {"x": 0.3, "y": 1}},
      {"t": 70, "s": [72]}]},
     "e": {"a": 1, "k": [{"t": 14, "s": [0],
       "o": {"x": 0.2, "y": 0}, "i": {"x": 0.2, "y": 1}},
      {"t": 44, "s": [100]}]}},
    {"ty": "st", "c": {"k": [0.851, 0.282, 0.184]}, "o": {"k": 100},
     "w": {"k": 7}, "lc": 2, "lj": 2}]},
   {"ty": "rp", "c": {"k": 8}, "o": {"k": 0},
    "tr": {"r": {"k": 45}}}]},
 {"nm": "Dots", "ty": 4, "ip": 0, "op": 80,
  "ks": {"p": {"k": [100, 100]},
   "r": {"a": 1, "k": [{"t": 20, "s": [-40],
     "o": {"x": 0.2, "y": 0.4}, "i": {"x": 0.3, "y": 1}},
    {"t": 79, "s": [22.5]}]},
   "s": {"a": 1, "k": [{"t": 20, "s": [20, 20],
     "o": {"x": 0.2, "y": 1.7}, "i": {"x": 0.5, "y": 1}},
    {"t": 70, "s": [100, 100]}]}},
  "shapes": [
   {"ty": "el", "p": {"k": [0, -72]}, "s": {"k": [9, 9]}},
   {"ty": "fl", "c": {"k": [0.051, 0.522, 0.478]}, "o": {"k": 100}},
   {"ty": "rp", "c": {"k": 8}, "o": {"k": 0},
    "tr": {"r": {"k": 45}}}]}
]}`
