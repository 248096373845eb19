package tween

import "github.com/brio-anim/brio/internal/path"

// Point is a place on a [Path].
type Point struct{ X, Y float64 }

// Path is a route of lines, arcs and Béziers, travelled at constant speed.
// Animate a progress from 0 to 1 and pass it to At. The zero Path stays at the origin.
type Path path.Path

// NewPath joins segments, each starting where the one before ended. An error
// names the segment at fault, counting from 0.
func NewPath(start Point, segments ...Segment) (Path, error) {
	parts := make([]path.Segment, len(segments))
	for i, segment := range segments {
		parts[i] = path.Segment(segment)
	}
	p, err := path.New(path.Point(start), parts...)
	return Path(p), inPackage(err)
}

// ParsePath reads SVG path data, such as "M20 6 9 17l-5-5", by the SVG 2 grammar.
// The data may be bare, quoted, in d="…" or one <path> element, or in CSS's path("…").
// Empty data and "none" give the zero Path.
//
// [Path.At] jumps over the moves between contours. An error gives the cause
// and its offset in the text, in bytes from 0. Text over 16 MiB or 100,000
// segments is refused; below that, time and memory are in proportion to its length.
func ParsePath(text string) (Path, error) {
	p, err := path.Parse(text)
	return Path(p), inPackage(err)
}

// Length returns the distance along the whole path. A move between contours has no length.
func (p Path) Length() float64 { return path.Path(p).Length() }

// At returns the place at a part of the path's length, and the heading there in
// radians, turning from the X axis toward the Y axis as Gio's rotations do.
// Progress is limited to [0, 1], and NaN counts as 0.
func (p Path) At(progress float64) (place Point, heading float64) {
	at, heading := path.Path(p).At(progress)
	return Point(at), heading
}

// Contour is an unbroken part of a [Path], in the form that drawing libraries take.
type Contour struct {
	// Cubics are Béziers, each a start, two control points and an end. A line's
	// control points lie at its thirds.
	Cubics [][4]Point
	// Closed reports whether a close command ended the contour.
	Closed bool
}

// Contours returns the path as cubic Béziers. Those for an arc stray from it
// by at most 0.03 % of its radius, and leave out whole turns after the first thousand.
func (p Path) Contours() []Contour {
	var contours []Contour
	for _, contour := range path.Path(p).Contours() {
		cubics := make([][4]Point, len(contour.Cubics))
		for i, c := range contour.Cubics {
			cubics[i] = [4]Point{Point(c[0]), Point(c[1]), Point(c[2]), Point(c[3])}
		}
		contours = append(contours, Contour{Cubics: cubics, Closed: contour.Closed})
	}
	return contours
}
