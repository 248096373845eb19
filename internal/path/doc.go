// Package path reads, builds and measures vector paths. It knows nothing of Gio
// or of time: package tween travels along its paths, and package shape draws them.
//
// Path data is SVG's text form, such as "M20 6 9 17l-5-5". Markup is the SVG,
// CSS or JSX that is pasted along with it. [Parse] finds the data in the markup,
// and passes its commands to a [Builder]. Whole documents are for package shape.
//
// The pen is the point that a path has reached. A [Segment] leads on from the
// pen, and placed there it is a curve: a cubic Bézier, or an arc of an ellipse.
// A [Contour] is a run of curves with no move between them.
//
// A curve's parameter runs from 0 at its start to 1 at its end, at uneven speed.
// A distance is measured along the curves, and a progress is a distance as a
// part of the path's length. A span is a range of a curve's parameter, with its
// distance and length. [Path.At] finds the span that holds a distance, and then
// solves for the parameter.
//
// Y points down, so a positive angle is clockwise on screen.
package path
