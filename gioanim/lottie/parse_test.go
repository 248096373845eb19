package lottie_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/op"
	"golang.org/x/text/encoding/unicode"

	"github.com/brio-anim/brio/gioanim/lottie"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const manifest = `{"animations":[{"id":"one"},{"id":"two"}]}`

// zipped makes an archive of names and contents in turn.
func zipped(t testing.TB, entries ...string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for entry := range slices.Chunk(entries, 2) {
		w, err := archive.Create(entry[0])
		tu.NoError(t, err)
		_, err = w.Write([]byte(entry[1]))
		tu.NoError(t, err)
	}
	tu.NoError(t, archive.Close())
	return data.Bytes()
}

func pngOf(t testing.TB, c color.NRGBA) []byte {
	m := image.NewNRGBA(image.Rect(0, 0, 50, 50))
	draw.Draw(m, m.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return encoded(t, m)
}

func embedded(data []byte) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(data)
}

func imageAsset(source string) string {
	return fmt.Sprintf(`"assets":[{"id":"i","w":100,"h":100,"p":%q}],`, source)
}

const imageLayer = `{"ty":2,"nm":"A","refId":"i"}`

func TestAnimationDescribesItsFile(t *testing.T) {
	a := parse(t, `{"fr":25,"ip":50,"op":125,"w":30,"h":20,"markers":[
		{"cm":"late","tm":100,"dr":500},{"cm":"{\"name\":\"json\"}","tm":75},{"cm":"early\r\n","tm":0},{"tm":60}],"layers":[
		{"ty":1,"sc":"#00f","sw":1,"sh":1},{`+redShape+`},{`+redShape+`},{"ty":1,"sc":"#123456","hd":true},
		{"ty":4,"shapes":[`+square+`,{"ty":"gf","g":{"p":1,"k":{"k":[0,0,1,0]}}}]}]}`)
	tu.Equal(t, "the duration", a.Duration(), 3*time.Second)
	tu.Equal(t, "the size", a.Size(), image.Pt(30, 20))
	tu.Equal(t, "the markers", fmt.Sprint(a.Markers()), "[{early 0s 0s} {json 1s 0s} {late 2s 1s}]")
	a.Colors()[0] = white
	tu.Equal(t, "the colours", fmt.Sprint(a.Colors()), fmt.Sprint([]color.NRGBA{blue, red, green}))
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := file(`"markers":[{"cm":"été"}],`+"\r\n", slider)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	tu.NoError(t, err)
	other := file("")
	for name, data := range map[string]string{
		"a BOM":            "\uFEFF " + text + "\n",
		"UTF-16":           wide,
		"version 1":        string(zipped(t, "manifest.json", manifest, "animations/two.json", other, "animations/one.json", text)),
		"version 2":        string(zipped(t, "manifest.json", "\uFEFF"+manifest, "a/one.json", text)),
		"no extension":     string(zipped(t, "manifest.json", manifest, "a/one", text)),
		"backslashes":      string(zipped(t, "manifest.json", manifest, `a\one.json`, text)),
		"an initial one":   string(zipped(t, "manifest.json", `{"initial":{"animation":"two"},`+manifest[1:], "a/one.json", other, "a/two.json", text)),
		"an active one":    string(zipped(t, "manifest.json", `{"activeAnimationId":"two",`+manifest[1:], "a/one.json", other, "a/two.json", text)),
		"numbers as texts": strings.Replace(text, `"fr":100`, `"fr":"100"`, 1),
	} {
		a := parse(t, data)
		tu.Equal(t, "the file with "+name, fmt.Sprint(a.Duration(), a.Markers()), "1s [{été 0s 0s}]")
	}
}

func TestImagesComeFromTheFileAlone(t *testing.T) {
	for _, folder := range []string{"i/", "images/"} {
		data := zipped(t, "manifest.json", manifest, "a/one.json", file(imageAsset("/images/x.png"), imageLayer), folder+"x.png", string(pngOf(t, blue)))
		newStage(t, string(data)).show().wantRow(t, row{3: blue, 96: blue})
	}
	slotted := `"slots":{"s":{"p":{"p":"` + embedded(pngOf(t, color.NRGBA{R: 128, A: 128})) + `"}}},"assets":[{"id":"i","sid":"s","p":"x.png"}],`
	// With no size, it has that of its pixels. Half of dark red over white, in linear light, is this.
	newStage(t, file(slotted, `{"ty":2,"refId":"i","ks":{"p":{"k":[0,25]}}}`)).show().wantRow(t, row{45: {R: 204, G: 187, B: 187}, 55: white})

	beside := filepath.Join(t.TempDir(), "x.png")
	tu.NoError(t, os.WriteFile(beside, pngOf(t, blue), 0o600))
	_, err := lottie.Parse([]byte(file(imageAsset(beside), imageLayer)))
	tu.ErrorHas(t, err, "a missing image")
}

func TestBrokenFilesAreNamed(t *testing.T) {
	good := zipped(t, "manifest.json", manifest, "a/one.json", file(""))
	for text, want := range map[string]string{
		" ":                          "it is empty",
		`{"layers":[],}`:             "not valid JSON, at byte 14",
		`[1]`:                        "not a Lottie animation",
		`{"a":1}`:                    `no list of "layers"`,
		`{"layers":[],"w":1,"fr":1}`: "its size",
		`{"layers":[],"w":1,"h":1}`:  "its frame rate",
		`{"layers":[],"w":1,"h":1,"fr":1,"ip":2}`:                       "before it starts",
		string(good[:len(good)-9]):                                      "the archive is damaged",
		string(zipped(t, "a", "")):                                      "no manifest.json",
		string(zipped(t, "manifest.json", "{}")):                        "lists no animation",
		string(zipped(t, "manifest.json", manifest)):                    "no a/one.json",
		string(zipped(t, "manifest.json", manifest, "a/one.json", "{")): "a/one.json: it is not valid JSON",
	} {
		a, err := lottie.Parse([]byte(text))
		tu.ErrorHas(t, err, "lottie: ", want)
		tu.Equal(t, "that it can be played anyway", a != nil || errors.As(err, new(*lottie.UnsupportedError)), false)
	}
}

// chain makes n numbered things, each of which may refer to the next.
func chain(n int, format string) string {
	var all []string
	for i := range n {
		all = append(all, fmt.Sprintf(format, i, i+1))
	}
	return strings.Join(all, ",")
}

func shapeLayer(items ...string) string {
	return `{"ty":4,"nm":"A","shapes":[` + strings.Join(items, ",") + `]}`
}

// pngHeader is the start of a PNG of that size.
func pngHeader(t *testing.T, side uint32) string {
	data := pngOf(t, blue)[:33]
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return embedded(data)
}

func TestLimits(t *testing.T) {
	const top, repeat = `{"ty":0,"refId":"0"}`, `{"ty":"rp","c":{"k":100}}`
	nested := func(n int, layers string) string {
		return file(`"assets":[`+chain(n, `{"id":"%[1]d","layers":[`+layers+`]}`)+fmt.Sprintf(`,{"id":"%d","layers":[%s]}],`, n, slider), top)
	}
	groups := func(n int) string {
		return file("", shapeLayer(strings.Repeat(`{"ty":"gr","it":[`, n)+square+strings.Repeat(`]}`, n)))
	}
	const once = `{"ty":0,"refId":"%[2]d"}`
	const shade = `{"mode":"a","o":{"k":50}}`
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "manifest.json", Method: zip.Deflate, UncompressedSize64: 1 << 40})
	tu.NoError(t, errors.Join(err, archive.Close()))

	for _, c := range []struct{ text, want string }{
		{strings.Repeat(" ", 64<<20+1), "the limit is 64 MiB"},
		{bomb.String(), "unpacks to more than the limit of 64 MiB"},
		{strings.Repeat("PK\x01\x02", 10_001), "10000 entries"},
		{file("", strings.Repeat("{},", 500_000)+"{}"), "500000 JSON objects"},
		{file("", strings.Repeat("0,", 5_000_000)+"0"), "5000000 JSON values"},
		{file(`"markers":[` + strings.Repeat(`{"cm":"a"},`, 10_001) + `{}],`), "10000 markers"},
		{`{"layers":[],"w":1,"h":1,"fr":0.001,"op":100}`, "24 hours"},
		{`{"layers":[],"w":1,"h":1,"fr":1e5}`, "the limit is 10000"},
		{file("", `{"hd":true,`+shapeLayer(strings.Repeat("{},", 100_000) + "{}")[1:]), "100000 layers and shape items"},
		{file("", `{"ks":{"p":{"k":[`+chain(100_002, `{"t":%d,"s":[%d,0],"to":[0,1]}`)+`]}}}`), "100000 easing curves and motion paths"},
		{file(`"slots":{"s":{"p":{"k":[`+chain(3000, `{"t":%d,"s":[%d]}`)+`]}}},`, strings.Repeat(`{"ks":{"r":{"sid":"s"}}},`, 3000)+"{}"), "each use of a slot"},
		{groups(65), "groups and repeaters are nested"},
		{file("", shapeLayer(square, strings.Repeat(`{"ty":"rp"},`, 70)+redFill)), "groups and repeaters are nested"},
		{nested(65, once), "precompositions and mattes are nested"},
		{file("", chain(70, `{"ind":%d,"tt":1,"tp":%d,`+redShape+`}`)), "precompositions and mattes are nested"},
		{nested(40, once+","+once), "100000 layers and shape items"},
		{nested(8, `{"ty":0,"refId":"%[2]d","masksProperties":[`+strings.Repeat(shade+",", 3)+shade+`]}`), "100000 layers and shape items"},
		{nested(30, `{"td":1,"ks":{"o":{"k":50}},`+redShape+`},{"tt":1,`+once[1:]), "100000 layers and shape items"},
		{file("", shapeLayer(square, repeat, repeat, repeat)), "100000 layers and shape items"},
		{file("", shapeLayer(`{"ty":"sr","pt":{"k":1e300}}`)), "1000000 vertices"},
		{file("", shapeLayer(`{"ty":"sr","pt":{"k":1e4}}`, strings.Repeat(redFill+",", 50)+redFill)), "1000000 vertices"},
		{file("", shapeLayer(square, `{"ty":"gf","g":{"k":{"k":[`+strings.Repeat("0,", 6000)+`0]}}}`)), "1000 stops"},
		{file(`"assets":[{"id":"0","layers":[`+top+`]}],`, top), `the precomposition "0" contains itself`},
		{file("", `{"ind":1,"parent":2,"nm":"A",`+redShape+`}`, `{"ind":2,"parent":1}`), `layer "A" is its own parent`},
		{file("", `{"ind":1,"tt":1,"tp":1,"nm":"A",`+redShape+`}`), `layer "A" is its own matte`},
		{file("", chain(1002, `{"ind":%d,"parent":%d}`)), "1000 parents"},
		{file(imageAsset(pngHeader(t, 8193)), imageLayer), "the limit is 8192 a side"},
		{file(imageAsset(pngHeader(t, 8000)), imageLayer), "33554432 pixels"},
	} {
		_, err := lottie.Parse([]byte(c.text))
		tu.ErrorHas(t, err, c.want)
	}
	for _, text := range []string{groups(64), nested(63, once), file("", shapeLayer(square, repeat, repeat, redFill)), file("", chain(1001, `{"ind":%d,"parent":%d}`))} {
		p := lottie.Player{Animation: parse(t, text)}
		p.Layout(contextOf(new(op.Ops), 100))
	}
}

func encoded(t testing.TB, m image.Image) []byte {
	var data bytes.Buffer
	tu.NoError(t, png.Encode(&data, m))
	return data.Bytes()
}

func TestAnArchivesEntriesAddUp(t *testing.T) {
	padding := strings.Repeat(" ", 33<<20)
	_, err := lottie.Parse(zipped(t, "manifest.json", manifest, "a/one.json", file(imageAsset("x"), imageLayer)+padding, "i/x", padding))
	tu.ErrorHas(t, err, "unpacks to more than the limit")
}
