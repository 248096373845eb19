package lottie_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"time"

	"gioui.org/op"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// These follow the specification or After Effects where lottie-web 5.13.0 does not, or cannot be told from it by a picture of five frames.
func TestDrawing(t *testing.T) {
	const band = `"pt":{"k":{"c":true,"v":[[20,0],[60,0],[60,100],[20,100]]}}`
	masked := func(masks string) string { return file("", named(redCover+`,"masksProperties":[`+masks+`]`)) }
	// Half of red over white, in linear light.
	pink := color.NRGBA{R: 255, G: 187, B: 187}
	for name, c := range map[string]struct {
		text string
		want row
	}{
		"a hidden group":      {file("", shapeLayer(`{"ty":"gr","hd":true,"it":[`+square+`]}`, redFill)), row{5: white}},
		"an invisible group":  {file("", shapeLayer(`{"ty":"gr","it":[`+cover+`,{"ty":"fl"},{"ty":"tr","o":{"k":0}}]}`, redFill)), row{5: red}},
		"a hidden matte":      {file("", `{"hd":true,`+redShape+`}`, named(redCover+`,"tt":1`)), row{5: red, 15: white}},
		"a matte with one":    {file("", `{"td":1,`+redShape+`}`, `{"td":1,"tt":2,`+redCover+`}`, named(redCover+`,"tt":1`)), row{5: white, 15: red}},
		"an inverted shade":   {file("", `{"td":1,"ks":{"o":{"k":50}},`+redShape+`}`, named(redCover+`,"tt":2`)), row{5: pink, 15: red}},
		"a thin line's matte": {file("", `{"td":1,`+shapeLayer(square, `{"ty":"st","w":{"k":0.5}}`, redFill)[1:], named(redCover+`,"tt":1`)), row{5: red, 15: white}},
		"an inverted mask":    {masked(`{"mode":"a","inv":true,"o":{"k":50},` + band + `}`), row{10: pink, 40: white}},
		"a shaded intersect":  {masked(`{"mode":"a",` + band + `},{"mode":"i","o":{"k":50},` + band + `}`), row{10: white, 40: pink}},
		"a shrunken mask":     {masked(`{"mode":"a","x":{"k":-5},` + band + `}`), row{23: white, 26: red, 53: red, 56: white}},
		"an empty mask":       {masked(`{"mode":"a"}`), row{40: white}},
		"a flat 3D layer":     {file("", named(redShape+`,"ddd":1,"ks":{"rz":{"k":180},"p":{"k":[100,100,0]}}`)), row{5: white, 95: red}},
		"a repeater backward": {file("", shapeLayer(square, redFill, `{"ty":"rp","c":{"k":2},"o":{"k":-1},"tr":{"p":{"k":[-40,0]},"s":{"k":[50,100]}}}`)), row{5: red, 20: white, 55: red, 65: white}},
		"a fading repeater":   {file("", shapeLayer(square, redFill, `{"ty":"rp","m":2,"c":{"k":2},"tr":{"p":{"k":[20,0]},"eo":{"k":50}}}`)), row{5: red, 25: pink}},
		"a remap's end":       {file(`"assets":[{"id":"c","layers":[{"op":100,`+redShape+`}]}],`, `{"ty":0,"refId":"c","op":100,"tm":{"k":1}}`), row{5: red}},
		"paths that differ":   {file("", shapeLayer(`{"ty":"sh","ks":{"k":[{"t":-9,"s":[{"v":[[0,0],[20,0],[20,99],[0,99]]}]},{"t":9,"s":[{"v":[[0,0]]}]}]}}`, redFill)), row{18: red, 22: white}},
	} {
		t.Run(name, func(t *testing.T) { newStage(t, c.text).show().wantRow(t, c.want) })
	}
}

func TestLoopExpressions(t *testing.T) {
	for script, places := range map[string]map[time.Duration]int{
		`loopIn("cycle")`:                           {350 * ms: 50, 250 * ms: 35, 900 * ms: 60},
		`loopIn('cycle', 1)`:                        {350 * ms: 35},
		`loopIn('pingpong')`:                        {350 * ms: 35, 150 * ms: 50},
		`loopIn('continue')`:                        {200 * ms: 10},
		`loopInDuration('cycle', 0.1)`:              {330 * ms: 33},
		`loopOut('continue')`:                       {700 * ms: 80, 100 * ms: 30},
		`loop_out()`:                                {650 * ms: 35},
		`loopOutDuration('cycle', 0.05)`:            {620 * ms: 54},
		`loopOut(type = 'Cycle', numKeyframes = 9)`: {650 * ms: 35},
	} {
		s := newStage(t, file("", fmt.Sprintf(`{%s,"ks":{"p":{"x":%q,"k":[{"t":40,"s":[30,0]},{"t":50,"s":[40,0]},{"t":60,"s":[60,0]}]}}}`, redShape, script))).show()
		for at, x := range places {
			t.Run(script, func(t *testing.T) { s.holdAt(at).wantBar(t, x) })
		}
	}
	s := newStage(t, file("", shapeLayer(cover, `{"ty":"fl","c":{"x":"loopOut()","k":[{"t":0,"s":[1,0,0],"h":1},{"t":5,"s":[0,0,1],"h":1},{"t":10,"s":[0,1,0]}]}}`)))
	s.show().holdAt(360*ms).wantRow(t, row{50: blue})
}

func TestAKeyframeIsReachedAtItsTime(t *testing.T) {
	// A third of a second is no whole number of nanoseconds, and files at 29.97 Hz have times like this one.
	s := newStage(t, `{"fr":3,"op":3,"w":100,"h":100,"layers":[{`+redShape+`,"ks":{"p":{"k":[{"t":0,"s":[0,0],"h":1},{"t":1.00000004,"s":[50,0]}]}}}]}`)
	s.show().holdAt(time.Second/3).wantBar(t, 50)
}

func TestMotionHandlesOnTheLine(t *testing.T) {
	// The handles lead back behind the start. They count only before an old file's last keyframe.
	const first = `{"t":0,"s":[40,0],"e":[60,0],"to":[-90,0],"ti":[0,0]}`
	at := func(last string) *stage {
		return newStage(t, file("", `{`+redShape+`,"ks":{"p":{"k":[`+first+`,`+last+`]}}}`)).show().holdAt(250 * ms)
	}
	at(`{"t":100,"s":[60,0]}`).wantBar(t, 45)
	at(`{"t":100}`).wantRow(t, row{22: red, 45: white})
}

func TestColorsAreReplaced(t *testing.T) {
	fading := shapeLayer(square, `{"ty":"fl","c":{"k":[{"t":0,"s":[1,0,0]},{"t":100,"s":[0,0,0]}]}}`)
	gradient := shapeLayer(cover, `{"ty":"gf","s":{"k":[30,0]},"e":{"k":[70,0]},"g":{"p":2,"k":{"k":[0,1,0,0,1,0,0,1]}}}`)
	s := newStage(t, file("", fading, gradient)).show().holdAt(500 * ms)
	s.wantRow(t, row{5: {R: 128}, 20: red, 90: blue})
	s.player.Colors = map[color.NRGBA]color.NRGBA{red: green}
	s.Frame()
	s.wantRow(t, row{5: {G: 128}, 20: green, 90: blue})
	s.player.Colors[red], s.player.Colors[blue] = color.NRGBA{}, red
	s.holdAt(0).wantRow(t, row{5: white, 20: white, 90: red})
	clear(s.player.Colors)
	s.Frame()
	s.wantRow(t, row{5: red, 90: blue})
}

func TestASmallGradientReachesTheEdges(t *testing.T) {
	for _, kind := range []string{"1", "2"} {
		small := shapeLayer(cover, `{"ty":"gf","t":`+kind+`,"s":{"k":[50,50]},"e":{"k":[53,50]},"g":{"p":2,"k":{"k":[0,1,0,0,1,0,0,1]}}}`)
		newStage(t, file("", small)).show().wantRow(t, row{60: blue, 99: blue})
	}
}

func TestChangingGradientsAreNotKept(t *testing.T) {
	p := lottie.Player{Animation: parse(t, read(t, "testdata/features/gradient_stops.json"))}
	for i := range 50 {
		gtx := contextOf(new(op.Ops), 64)
		p.SetProgress(gtx, float32(i+1)/60)
		p.Layout(gtx)
	}
	tu.Equal(t, "the textures", p.Textures(), 1)
}

func TestAFrameHasALimitOfWork(t *testing.T) {
	const star = `{"ty":"sr","pt":{"k":20001},"or":{"k":1e5},"ir":{"k":-1e5},"os":{"k":1e7},"is":{"k":1e7}}`
	for _, style := range []string{`{"ty":"fl","r":2}`, `{"ty":"st","w":{"k":1e9}}`} {
		p := lottie.Player{Animation: parse(t, file("", shapeLayer(star, strings.Repeat(style+",", 20)+style), `{`+redShape+`}`))}
		p.Layout(contextOf(new(op.Ops), 100))
		if n := len(p.Drawn()); n == 0 || n > 1000 {
			t.Errorf("with %s the frame has %d numbers; want the bar alone", style, n)
		}
	}
}
