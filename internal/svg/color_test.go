package svg

import (
	"fmt"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestColors(t *testing.T) {
	fill := func(color string) string { return `<svg><path d="M0 0h1v1" fill="` + color + `"/></svg>` }
	android := func(tint, color string) string {
		return `<vector viewportWidth="1" viewportHeight="1" tint="` + tint + `"><path pathData="M0 0h1v1" fillColor="` + color + `"/></vector>`
	}
	for text, want := range map[string]string{
		fill(""):                        "000000 1.00",
		fill("#1a3"):                    "11aa33 1.00",
		fill("#1A38"):                   "11aa33 0.53",
		fill("#12345680"):               "123456 0.50",
		fill("Red"):                     "ff0000 1.00",
		fill("blue"):                    "0000ff 1.00",
		fill("rebeccapurple"):           "663399 1.00",
		fill("rgb(1, 2, 300)"):          "0102ff 1.00",
		fill("rgba(100% 0 20% / 25%)"):  "ff0033 0.25",
		fill("hsl(30deg, 100%, 50%)"):   "ff8000 1.00",
		fill("hsla(210, 50%, 40%, .5)"): "336699 0.50",
		fill("var(--a, rgb(1,2,3))"):    "010203 1.00",
		fill("var(--a)"):                "current 1.00",
		fill("currentColor"):            "current 1.00",
		`<path d="M0 0h1v1"/>`:          "current 1.00",
		`<svg fill="currentColor" color="red"><path d="M0 0h1v1" color="#00f8"/></svg>`: "0000ff 0.53",

		android("", "#80123456"):                     "123456 0.50",
		android("", "#8123"):                         "112233 0.53",
		android("", "@android:color/white"):          "ffffff 1.00",
		android("", "@color/accent"):                 "current 1.00",
		android("?attr/a", "@color/accent"):          "current 1.00",
		android("?attr/a", "#80ffffff"):              "current 0.50",
		android("#80ff0000", "@android:color/white"): "ff0000 0.50",
	} {
		doc, err := Parse(text, Box{})
		tu.NoError(t, err)
		l := doc.Layers[0]
		got := fmt.Sprintf("%02x%02x%02x", l.Color.R, l.Color.G, l.Color.B)
		if l.Current {
			got = "current"
		}
		tu.Equal(t, text, fmt.Sprintf("%s %.2f", got, l.Opacity), want)
	}
}
