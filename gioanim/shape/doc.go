// Package shape draws, trims and morphs icons and paths in Gio. It reads SVG,
// Android vector drawables and IconVG.
//
//	var check = shape.Must(shape.Parse(`<svg viewBox="0 0 24 24">…</svg>`, ""))
//
//	check.Trim(0, progress).Layout(gtx, 24, ink)     // draws itself
//	icon.To(gtx, pause, motion).Layout(gtx, 24, ink) // becomes another shape
//
// A [Shape] is a path or a whole icon, in its view box. A [Value] animates from one to
// the next, and a [Morph] gives the shapes between two at a progress of your own.
//
// Parse shapes and make morphs once. Trimming and drawing them allocates nothing.
package shape
