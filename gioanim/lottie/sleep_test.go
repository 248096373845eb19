package lottie_test

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestAsksForFramesOnlyWhileThePictureChanges(t *testing.T) {
	const late = `"ks":{"p":{"k":[{"t":40,"s":[0,0]},{"t":50,"s":[10,0]},{"t":90,"s":[10,0]}]}}`
	const blink = `"ks":{"o":{"k":[{"t":0,"s":[100],"h":1},{"t":10,"s":[0],"h":1},{"t":20,"s":[100]}],"x":"loopOut()"}}`
	inside := `"assets":[{"id":"c","layers":[{` + redShape + `,` + late + `}]}],`
	for text, want := range map[string]int{
		file("", `{`+redShape+`}`):                                            0,
		file("", `{`+redShape+`,`+late+`}`):                                   11,
		file("", `{`+redShape+`,"ip":30,"op":60}`):                            2,
		file("", `{`+redShape+`,`+blink+`}`):                                  9,
		file("", `{"hd":true,`+slider[1:], `{"ty":3,`+late+`}`):               0,
		file("", `{"ip":80,`+slider[1:]):                                      20,
		file("", `{"parent":1,`+redShape+`}`, `{"ind":1,`+late+`}`):           11,
		file("", `{"td":1,`+redShape+`,`+late+`}`, named(redCover+`,"tt":1`)): 11,
		file(inside, `{"ty":0,"refId":"c","sr":2,"st":-50}`):                  21,
		file(inside, `{"ty":0,"refId":"c","tm":{"k":0.45}}`):                  0,
		file("", `{"ks":{"o":{"k":[{"t":0,"s":[0],"h":1},{"t":90,"s":[100]}]},"r":{"k":[{"t":0,"s":[0]},{"t":100,"s":[9]}]}},`+redShape+`}`): 10,
	} {
		// One more frame reports the end.
		tu.Equal(t, "the frames for "+text, newStage(t, text).show().Run(2*time.Second), want+1)
	}
}

func TestAStillLoopAsksForNothing(t *testing.T) {
	s := newStage(t, file("", `{`+redShape+`}`))
	s.player.Loop = true
	tu.Equal(t, "the frames", s.show().Run(5*time.Second), 0)
}

// A sleeping window must show what a new player draws at that time, in either direction.
func TestSleepingMissesNoChange(t *testing.T) {
	for _, name := range features(t) {
		for _, backwards := range []bool{false, true} {
			s := newStage(t, read(t, name))
			s.Size, s.Rate, s.player.Loop = image.Pt(64, 64), 200, true
			if s.show(); backwards {
				s.do(s.player.Reverse)
			}
			for at := 95 * ms; at < 2500*ms; at += 95 * ms {
				s.Run(95 * ms)
				place := at % (2 * time.Second)
				if backwards {
					place = 2*time.Second - place
				}
				shown := s.player.Drawn()
				same := false
				for _, slack := range []time.Duration{0, s.player.Elapsed() - place} {
					fresh, gtx := lottie.Player{Animation: s.player.Animation}, contextOf(new(op.Ops), 64)
					fresh.Seek(gtx, place+min(max(slack, -5*ms), 5*ms))
					fresh.Layout(gtx)
					same = same || slices.Equal(shown, fresh.Drawn())
				}
				if !same {
					t.Fatalf("%s is out of date at %v; backwards: %v", filepath.Base(name), place, backwards)
				}
			}
		}
	}
}

func TestAFileWithVeryManyChangesMissesNone(t *testing.T) {
	blinking := `{` + redShape + `,"ks":{"r":{"k":[` + chain(600, `{"t":%de-2,"s":[%d],"h":1}`) + `]}}}`
	jumping := `{` + redShape + `,"ks":{"p":{"k":[{"t":0,"s":[0,0],"h":1},{"t":70,"s":[50,0]}]}}}`
	s := newStage(t, file(`"assets":[{"id":"c","layers":[`+blinking+`]}],`, strings.Repeat(`{"ty":0,"refId":"c","op":7},`, 1200)+jumping))
	s.show().Run(750 * ms)
	s.wantBar(t, 50)
}

func TestSleepsThroughLoopsAndStretches(t *testing.T) {
	// The bar moves from frame 0 to 5, and rests to 20. So going back, it moves from 35 to 40.
	const keys = `"k":[{"t":0,"s":[0,0]},{"t":5,"s":[50,0]},{"t":20,"s":[50,0]}]`
	s := newStage(t, file("", `{`+redShape+`,"ks":{"p":{"x":"loopOut('pingpong')",`+keys+`}}}`)).show()
	s.Run(380 * ms)
	s.wantBar(t, 20)

	s = newStage(t, file(`"assets":[{"id":"c","layers":[{`+redShape+`,"ks":{"p":{`+keys+`}}}]}],`, `{"ty":0,"refId":"c","st":40,"sr":-1}`)).show()
	s.Run(380 * ms)
	s.wantBar(t, 20)
}
