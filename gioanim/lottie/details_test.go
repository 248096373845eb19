package lottie_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"gioui.org/op"
	"gioui.org/op/paint"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestDetailsOfDrawing(t *testing.T) {
	const (
		// frame is a square from 20 to 80, whose path starts at its corner on the middle row.
		frame  = `{"ty":"rc","p":{"k":[50,80]},"s":{"k":[60,60]}}`
		wide   = `{"ty":"st","c":{"k":[1,0,0]},"w":{"k":10},"lc":1,"lj":1}`
		thin   = `{"ty":"sh","ks":{"k":{"v":[[30.25,0],[30.25,100]]}}},{"ty":"st","c":{"k":[1,0,0]},"w":{"k":0.5}}`
		spike  = `{"ty":"sh","ks":{"k":{"v":[[10,40],[50,50.5],[10,61]]}}}`
		raised = `"ks":{"p":{"k":[0,3]}},`
	)
	lowered := func(items ...string) string { return file("", `{`+raised+shapeLayer(items...)[1:]) }
	halves := image.NewNRGBA(image.Rect(0, 0, 40, 10))
	for i := range 400 {
		halves.SetNRGBA(i%40, i/40, [...]color.NRGBA{green, red, blue, green}[i%40/10])
	}
	for name, c := range map[string]struct {
		text string
		want row
	}{
		"a speck of a trim": {file("", shapeLayer(frame, `{"ty":"tm","e":{"k":0.001}}`, `{"ty":"st","w":{"k":10}}`)), row{80: white}},
		"a loop that a trim takes whole": {
			lowered(frame, square, `{"ty":"tm","m":2,"e":{"k":53}}`, wide), row{83: red},
		},
		"a loop whose two ends a sequence takes": {
			lowered(frame, `{"ty":"el","p":{"k":[5,5]},"s":{"k":[1,1]}}`, `{"ty":"tm","m":2,"e":{"k":20},"o":{"k":324}}`, wide), row{78: red, 83: white},
		},
		"a thin line":         {file("", shapeLayer(thin)), row{29: {R: 255, G: 240, B: 240}, 30: {R: 255, G: 207, B: 207}}},
		"a miter's own limit": {file("", shapeLayer(spike, `{"ty":"st","c":{"k":[1,0,0]},"w":{"k":6},"lj":1,"ml":1,"ml2":{"k":9}}`)), row{56: red}},
		"a matte in a box": {
			file(`"assets":[{"id":"c","layers":[{`+redShape+`},{"ks":{"p":{"k":[45,0]}},`+redShape+`}]}],`,
				`{"td":1,"ty":0,"refId":"c","w":50,"h":100}`, named(redCover+`,"tt":1`)), row{5: red, 25: white, 47: red, 52: white},
		},
		"a box that is too low":    {file(`"assets":[{"id":"c","layers":[{`+redShape+`}]}],`, `{"ty":0,"refId":"c","w":100,"h":40}`), row{5: white}},
		"an image of another form": {file(imageAsset(embedded(encoded(t, halves))), imageLayer), row{10: red, 90: blue}},
		"a flat rounded rectangle": {
			file("", shapeLayer(`{"ty":"rc","p":{"k":[50,44]},"s":{"k":[80,10]},"r":{"k":30}}`, `{"ty":"rc","p":{"k":[50,54]},"s":{"k":[80,10]},"r":{"k":30}}`, redFill)),
			row{15: red, 84: red, 10: white},
		},
		"keyframes out of order": {
			file("", `{`+redShape+`,"ks":{"p":{"k":[{"t":-9,"s":[20,0],"h":1},{"t":9,"s":[40,0],"h":1},{"t":-5,"s":[60,0]},{"t":-4,"s":[80,0]}]}}}`), row{25: red},
		},
		"an old file's last hold": {file("", `{`+redShape+`,"ks":{"p":{"k":[{"t":-9,"s":[20,0],"e":[60,0],"h":1},{"t":-5}]}}}`), row{25: red}},
		"auto-orient in a loop": {
			file("", `{"ao":1,`+redShape+`,"ks":{"a":{"k":[0,50]},"p":{"x":"loopOut('pingpong')","k":[{"t":-15,"s":[40,50]},{"t":-5,"s":[60,50]}]}}}`),
			row{45: red, 55: white},
		},
	} {
		t.Run(name, func(t *testing.T) { newStage(t, c.text).show().wantRow(t, c.want) })
	}
}

func TestAThinLineInAMatteKeepsItsWidth(t *testing.T) {
	line := shapeLayer(`{"ty":"sh","ks":{"k":{"v":[[30.25,0],[30.25,100]]}}},{"ty":"st","w":{"k":0.5}}`)
	s := newStage(t, file("", `{"td":1,`+line[1:], named(redCover+`,"tt":1`)))
	s.show().wantRow(t, row{29: white, 30: {R: 255, G: 187, B: 187}})
}

func TestManyOpacitiesAreRounded(t *testing.T) {
	var masks []string
	for i := range 20 {
		masks = append(masks, fmt.Sprintf(`{"mode":"a","o":{"k":%d},"pt":{"k":{"v":[[%d,0],[%d,0],[%[3]d,99],[%[2]d,99]]}}}`, 100-i, 5*i, 5*i+5))
	}
	s := newStage(t, file("", named(redCover+`,"masksProperties":[`+strings.Join(masks, ",")+`]`)))
	// The sixteenth lets 15 % of white through, and so do the rest.
	s.show().wantRow(t, row{2: red, 77: {R: 255, G: 108, B: 108}, 97: {R: 255, G: 108, B: 108}})
}

func TestTexturesOfOldThemesAreDropped(t *testing.T) {
	p := lottie.Player{Animation: parse(t, file("", shapeLayer(cover, `{"ty":"gf","t":2,"e":{"k":[99,0]},"g":{"p":1,"k":{"k":[0,1,0,0]}}}`)))}
	for i := range uint8(20) {
		p.Colors = map[color.NRGBA]color.NRGBA{red: {G: i, A: 255}}
		p.Layout(contextOf(new(op.Ops), 512))
	}
	tu.Equal(t, "that there are at most 16 textures", p.Textures() <= 16, true)
}

// Gio panics if an opaque fill of the window follows a layer that the Scene doesn't know of.
func TestTranslucentGroupsCanBeCovered(t *testing.T) {
	s := newStage(t, read(t, "testdata/features/translucent_groups.json"))
	s.Show(func(gtx C) D {
		return s.scene.Layout(gtx, func(gtx C) D {
			s.player.SetProgress(gtx, 0.5)
			s.player.Layout(gtx)
			paint.Fill(gtx.Ops, blue)
			return D{}
		})
	})
	s.wantRow(t, row{50: blue})
}
