// Package shape draws, trims and morphs SVG paths and IconVG icons in Gio.
//
//	var check = shape.Must(shape.Parse("M20 6 9 17l-5-5", "0 0 24 24"))
//
//	check.Trim(0, progress).Stroke(gtx, 24, 2, ink) // draws itself
//	icon.To(gtx, pause, motion).Fill(gtx, 24, ink)  // becomes another shape
//
// A [Shape] is a path in its view box. A [Value] animates from one to the
// next, and a [Morph] gives the shapes between two at a progress of your own.
//
// Parse shapes and make morphs once. Trimming and drawing them allocates
// nothing, though Gio's renderer allocates for a stroke that has changed.
package shape
