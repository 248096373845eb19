package demos

import (
	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/shape"
)

type iconDemo struct {
	icon shape.Value
	land toggle
}

func (d *iconDemo) Layout(gtx C) D {
	// Whole SVG files keep their colours, also while they morph.
	target := pick(d.land.on(gtx), saturn, rocket)
	icon := d.icon.To(gtx, target, gioanim.Spring(800*ms, 0.15))
	return stage(gtx, func(gtx C) D {
		return icon.Layout(gtx, 200, ink) // For currentColor.
	}, d.land.text("Other icon"))
}

var rocket = shape.Must(shape.Parse(`<svg viewBox="0 0 48 48">
<g transform="rotate(40 24 24)">
  <path d="M20 35h8q1 7-4 12-5-5-4-12z" fill="#ffb02e"/>
  <path d="M18 24q-7 5-6 14l7-4h10l7 4q1-9-6-14z" fill="#d9482f"/>
  <path d="M24 1c9 8 10 21 6 34H18C14 22 15 9 24 1z" fill="#4b47d6"/>
  <circle cx="24" cy="17" r="4" fill="#4fd6c3"
    stroke="white" stroke-width="1.6"/>
  <path d="M24 28v10" stroke="currentColor" stroke-width="2"
    stroke-linecap="round"/>
</g></svg>`, ""))

var saturn = shape.Must(shape.Parse(`<svg viewBox="0 0 48 48">
<g transform="rotate(-20 24 24)" fill="none" stroke-linecap="round">
  <circle cx="9" cy="38" r="2.5" fill="#ffb02e"/>
  <path d="M3 24a21 6 0 0142 0" stroke="#d9482f" stroke-width="2.5"/>
  <circle cx="24" cy="24" r="13" fill="#4b47d6"/>
  <path d="M16 17q8 2 16 0M18 22q5 1 9 .5" stroke="#4fd6c3"
    stroke-width="2"/>
  <path d="M3 24a21 6 0 0042 0" stroke="#d9482f" stroke-width="2.5"/>
</g></svg>`, ""))
