package shape

import (
	"image"
	"image/color"
	"testing"

	"gioui.org/layout"
	"gioui.org/op"

	"github.com/brio-anim/brio/internal/num"
)

// FuzzParse checks that whatever is accepted can be drawn, trimmed and morphed, with finite numbers.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`path(evenodd, "M12 2l6 19L2 9h20L6 21z")`,
		`<path d="M2 2h9v9q1 2 3 4a3 2 9 011 1z" opacity=".5" fill-rule="evenodd"/><circle r={4} fill={color}/>`,
		`<svg viewBox="0 0 24 24" width="1in" height="9mm" preserveAspectRatio="xMinYMin slice"><g opacity="50%" transform="rotate(9 1 2)skewX(3)">` +
			`<rect width="9" height="8" rx="2" style="stroke:hsl(9 50% 50%/.5);stroke-dasharray:1 2;stroke-linecap:square" pathLength="7"/>` +
			`<polygon points="1,2 9,4 5,9" fill="#f008" stroke="var(--a,red)" stroke-width="3"/></g></svg>`,
		`<svg viewBox="0 0 9 9"><clipPath id="c"><rect width="9" height="9"/></clipPath><symbol id="s" viewBox="0 0 2 2"><ellipse rx="1" cx="1" cy="1"/></symbol>` +
			`<use href="#s" x="1" width="4" clip-path="url(#c)"/><switch><line x2="5" stroke="tan" transform="matrix(1 0 2 3 0 0)"/></switch></svg>`,
		`<vector android:viewportWidth="24" android:viewportHeight="24" android:tint="?a"><group android:rotation="9" android:scaleX="2">` +
			`<path android:pathData="M1,1L9,2 4,8z" android:fillColor="#8f00" android:strokeColor="@color/a" android:strokeWidth="1"/></group></vector>`,
	} {
		Must(Parse(seed, ""))
		f.Add(seed)
	}
	other := Must(Parse(`<path d="M2 2h9v9z" stroke="red"/><circle r="3"/>`, ""))
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text, "")
		if err != nil {
			if len(err.Error()) > 1000 {
				t.Fatalf("an error of %d bytes", len(err.Error()))
			}
			return
		}
		gtx := layout.Context{Ops: new(op.Ops), Constraints: layout.Exact(image.Pt(48, 48))}
		between := NewMorph(s, other).At(0.3)
		for _, s := range []Shape{s, s.Trim(0.8, 1.3), between, between.Trim(0.1, 0.6)} {
			s.Layout(gtx, 48, color.NRGBA{A: 0xff})
			s.Stroke(gtx, 48, 2, color.NRGBA{A: 0x80})
			v := s.view(own)
			for i := range v.count() {
				p := v.pose(i)
				p.steps(func(k step) {
					if !k.at(0.5).Finite() || !num.Finite(k.weight+p.width+p.opacity+p.squash.Stretch()) {
						t.Fatalf("%+v is not finite, in %+v", k, p.coat)
					}
				})
			}
		}
	})
}
