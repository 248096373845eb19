// Package render draws a frame of a Lottie file as Gio's operations.
//
// It first builds a picture: a tree of nodes, each a fill or a group, in the widget's pixels. A figure is
// the shape of a fill or of a group's clip. Strokes become figures too, by package outline.
//
// Gio can clip, but cannot mask by alpha. So masks and mattes become a coverage: regions
// that don't overlap, each with one alpha. The layer is drawn once in each.
//
// Every buffer is kept from frame to frame, so once they have grown nothing allocates.
package render
