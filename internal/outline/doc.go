// Package outline is the geometry that Gio lacks: strokes with every cap, join
// and dash, even-odd fills, and the union, intersection and difference of regions.
//
// Everything works on a [Path], a list of contours made of straight lines.
// Curves are flattened as they are added, to a tolerance: the furthest that the
// lines may stray from them. [Tolerance] gives one that doesn't show.
//
//	line.Reset()
//	line.MoveTo(a)
//	line.CubeTo(b, c, d, tolerance)
//	part.Reset()
//	part.AppendPart(&line, 0, line.Length()/2) // trim
//	ink.Reset()
//	stroker.Stroke(&ink, &part, style, tolerance) // in the shape's own space
//	ink.Transform(toPixels)                       // so that the pen is transformed too
//
// A [Stroker] and a [Sweeper] give polygons to fill by the non-zero rule, which
// is Gio's. All that either gives winds clockwise on screen, so results may be
// appended to one path and filled together.
//
// [Style.EachDash] places dashes for a caller that cuts curves of its own.
//
// Results are appended to a destination, which must not be a source as well.
// Zero values are ready to use, and keep their buffers: once those have grown,
// nothing allocates. None may be used by two goroutines at once.
package outline
