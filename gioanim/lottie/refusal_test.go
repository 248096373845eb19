package lottie_test

import (
	"errors"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const (
	textLayer = `"ty":5,"t":{"d":{"k":[{"s":{"t":"Hi"}}]}}`
	wiggle    = `{"k":0,"x":"var $bm_rt;\n$bm_rt = wiggle(1, 2);"}`
	softFill  = `{"ty":"gf","e":{"k":[9,0]},"g":{"p":1,"k":{"k":[0,0,0,0,0,1,1,0.5]}}}`
	triangle  = `{"ty":"sh","ks":{"k":{"c":true,"v":[[0,0],[50,0],[0,50]]}}}`
)

func named(keys string) string { return `{"nm":"A",` + keys + `}` }

func artboard(side int) string {
	rectangle := fmt.Sprintf(`{"ty":"sh","ks":{"k":{"c":true,"v":[[0,0],[%d,0],[%[1]d,%[1]d],[0,%[1]d]]}}}`, side)
	return `{"ty":"gr","it":[` + rectangle + `,` + rectangle + `]}`
}

func TestRefusalsNameTheFeatureAndItsLayer(t *testing.T) {
	const merged, intersect = "merged paths that add, subtract, intersect or exclude", `{"ty":"mm","mm":4}`
	with := func(keys string) string { return file("", named(redShape+","+keys)) }
	after := func(item string) string { return file("", shapeLayer(square, square, item, redFill)) }
	inside := `"assets":[{"id":"c","layers":[` + named(textLayer+`,"ip":200,"op":300`) + `]}],`
	for _, c := range []struct{ text, feature string }{
		{file("", named(textLayer)), "text"},
		{file("", named(textLayer+`,"hd":true`), `{"tt":1,`+redShape+`}`), "text"},
		{file(inside, `{"ty":0,"refId":"c","st":-150}`), "text"},
		{file(inside, `{"ty":0,"refId":"c","tm":{"k":2.5}}`), "text"},
		{with(`"ks":{"r":` + wiggle + `}`), "an expression"},
		{with(`"ks":{"o":` + wiggle + `}`), "an expression"},
		{file("", named(`"ty":3,"ind":1,"hd":true,"ks":{"r":`+wiggle+`}`), `{"parent":1,`+redShape+`}`), "an expression"},
		{after(`{"ty":"fl","c":{"k":[{"t":0,"s":[0,0,0]},{"t":9,"s":[1,1,1]}],"x":"loopOut('offset')"}}`), "an expression"},
		{with(`"ks":{"r":{"k":0,"x":"loopOut() * 2"}}`), "an expression"},
		{with(`"ef":[{"ty":29,"nm":"Blur","en":1}]`), `an effect ("Blur")`},
		{with(`"ef":[{"ty":5,"mn":"ADBE Glo2"}]`), `an effect ("ADBE Glo2")`},
		{file("", named(`"ty":4,"ef":[{"ty":22,"nm":"Stroke"}]`)), `an effect ("Stroke")`},
		{with(`"sy":[{"ty":1}]`), "a layer style"},
		{with(`"bm":3`), "a blend mode"},
		{after(`{"ty":"fl","bm":1}`), "a blend mode"},
		{after(`{"ty":"gr","bm":1,"it":[` + square + `]}`), "a blend mode"},
		{with(`"ddd":1,"ks":{"ry":{"k":30}}`), "3D"},
		{with(`"ddd":1,"ks":{"or":{"k":[10,0,0]}}`), "3D"},
		{with(`"ddd":1,"ks":{"p":{"k":[0,0,9]}}`), "3D"},
		{with(`"ddd":1,"ks":{"p":{"s":true,"z":{"k":9}}}`), "3D"},
		{file("", `{"ty":13}`, named(redShape+`,"ddd":1`)), "3D"},
		{file("", `{"td":1,`+redShape+`}`, named(redShape+`,"tt":3`)), "a luma matte"},
		{file("", `{"td":1,`+shapeLayer(square, softFill)[1:], named(redShape+`,"tt":1`)), "a soft matte"},
		{file(imageAsset(embedded(pngOf(t, color.NRGBA{A: 9}))), `{"td":1,"ty":2,"refId":"i"}`, named(redShape+`,"tt":2`)), "a soft matte"},
		{with(`"masksProperties":[{"mode":"a","f":{"k":[0,3]}}]`), "a feathered mask"},
		{with(`"masksProperties":[{"mode":"f"}]`), "a mask that lightens, darkens or takes a difference"},
		{after(`{"ty":"mm","mm":3}`), merged},
		{file("", shapeLayer(triangle, artboard(40), intersect, redFill)), merged},
		{file("", shapeLayer(triangle, triangle, artboard(60), intersect, redFill)), merged},
		{after(`{"ty":"zz","s":{"k":2}}`), "a zig-zag"},
		{after(`{"ty":"op","a":{"k":2}}`), "an offset path"},
		{after(`{"ty":"tw","a":{"k":2}}`), "a twist"},
		{after(`{"ty":"xy"}`), `a shape item of type "xy"`},
		{after(`{"ty":"gf","t":3}`), "a gradient that is neither linear nor radial"},
		{file("", named(`"ty":9`)), "the layer type 9"},
		{file("", named(`"ty":0,"refId":"c"`)), `a missing precomposition ("c")`},
		{file(imageAsset("https://example.invalid/x.png"), imageLayer), `a missing image ("https://example.invalid/x.png")`},
		{file(imageAsset("data:image/svg+xml,<svg/>"), imageLayer), "an embedded image that is damaged, or is not PNG, JPEG, GIF or WebP"},
	} {
		a, err := lottie.Parse([]byte(c.text))
		if want := "lottie: cannot play " + c.feature + ` in layer "A"`; a != nil || err == nil || err.Error() != want {
			t.Errorf("%s\ngives %v, want %s", c.text, err, want)
		}
	}
}

func TestWhatCannotChangeThePictureIsNoCause(t *testing.T) {
	with := func(keys string) string { return file("", named(redShape+","+keys)) }
	unused := `"assets":[{"id":"c","layers":[` + named(textLayer+`,"ip":200,"op":300`) + `]}],`
	for _, text := range []string{
		file("", named(textLayer+`,"hd":true`)),
		file("", named(textLayer+`,"td":1`)),
		file("", named(textLayer+`,"ip":100`)),
		file("", named(textLayer+`,"op":0`)),
		file("", named(textLayer+`,"ip":50,"op":50`)),
		file("", named(textLayer+`,"ks":{"o":{"k":0}}`)),
		file("", named(textLayer+`,"ks":{"o":{"k":[{"t":0,"s":[0]},{"t":150,"s":[0]},{"t":200,"s":[100]}]}}`)),
		file("", named(`"ty":5,"t":{"d":{"k":[{"s":{"t":" "}}]}}`)),
		file(unused),
		file(unused, `{"ty":0,"refId":"c"}`),
		file(imageAsset("x.png"), `{"hd":1,`+imageLayer[1:]),
		file("", named(`"ty":3,"bm":2,"ef":[{"ty":29}],"ks":{"r":`+wiggle+`}`), `{"ty":6}`, `{"ty":13}`),
		file("", named(`"ty":3,"ind":1,"ks":{"o":`+wiggle+`}`), `{"parent":1,`+redShape+`}`),
		file("", named(`"ty":4,"ks":{"r":`+wiggle+`}`)),
		with(`"ef":[{"ty":5,"mn":"ADBE Slider Control","ef":[{"ty":0,"v":` + wiggle + `}]},{"ty":5,"mn":"Pseudo/1"},{"ty":29,"en":0}]`),
		with(`"ddd":1,"ks":{"rz":{"k":30},"rx":{"k":0},"p":{"k":[1,1,0]}}`),
		with(`"ks":{"p":{"k":[0,0,9]}}`),
		with(`"ks":{"r":{"k":0,"x":"var $bm_rt;\n// Turn.\n$bm_rt = loopOut();"},"o":{"k":50,"x":"value"}}`),
		with(`"masksProperties":[{"mode":"n","f":{"k":[3,3]}}]`),
		file("", shapeLayer(`{"ty":"zz","s":{"k":2}}`, square, `{"ty":"zz","s":{"k":0}}`, `{"ty":"op","hd":true,"a":{"k":2}}`, `{"ty":"mm","mm":3}`)),
		file("", shapeLayer(square, `{"ty":"fl","bm":1,"o":{"k":0}}`, softFill)),
		file("", shapeLayer(`{"ty":"gr","it":[`+square+`,`+square+`,{"ty":"mm","mm":1}]}`, `{"ty":"mm","mm":2}`, redFill)),
		file("", shapeLayer(square, `{"ty":"gr","it":[`+square+`,{"ty":"fl","bm":1},{"ty":"tr","o":{"k":0}}]}`)),
		file(imageAsset(embedded(pngOf(t, blue))), `{"td":1,"ty":2,"refId":"i"}`, named(redShape+`,"tt":1`)),
	} {
		if _, err := lottie.Parse([]byte(text)); err != nil {
			t.Errorf("%s\ngives %v", text, err)
		}
	}
}

func TestRefusalListsEveryCauseAndCanBeOverruled(t *testing.T) {
	scripted := strings.Replace(slider, `"p":{"k":[{`, `"p":{"x":"wiggle(1,2)","k":[{`, 1)
	_, err := lottie.Parse([]byte(file("", named(textLayer+`,"bm":1`), named(textLayer), `{"ind":7,`+textLayer+`}`, scripted)))
	tu.ErrorHas(t, err, `cannot play text in layers "A", "#7"; a blend mode in layer "A"; an expression in layer "#4"`)
	var refusal *lottie.UnsupportedError
	tu.Equal(t, "that it is an UnsupportedError", errors.As(err, &refusal), true)
	tu.Equal(t, "its causes", len(refusal.Causes), 4)
	tu.Equal(t, "the first", refusal.Causes[0], lottie.Cause{Feature: "text", Layer: "A"})
	s := newStage(t, file(""))
	s.player.Animation = refusal.Animation
	s.show().holdAt(400*ms).wantBar(t, 40)
}
