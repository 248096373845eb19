package model

import "github.com/brio-anim/brio/internal/outline"

// Item is an element of a shape layer: one of the pointer types in this file.
type Item interface{ item() }

// Group limits the reach of its styles and modifiers, and transforms what it holds.
type Group struct {
	Items     []Item
	Transform *Transform
	Opacity   *Property
}

// Repeater holds the items that came before it in its group, and draws copies of them.
type Repeater struct {
	Items                                    []Item
	Transform                                *Transform
	Copies, Offset, StartOpacity, EndOpacity *Property
	// Most is the greatest number of copies.
	Most float64
	// Above puts each copy above the one before.
	Above bool
}

// Path is a shape of Béziers.
type Path struct{ Vertices *Property }

// Rectangle is a shape.
type Rectangle struct {
	Center, Size, Radius *Property
	Reversed             bool
}

// Ellipse is a shape.
type Ellipse struct {
	Center, Size *Property
	Reversed     bool
}

// Star is a star or, without an InnerRadius, a regular polygon.
type Star struct {
	Center, Points, Rotation    *Property
	OuterRadius, OuterRoundness *Property
	InnerRadius, InnerRoundness *Property
	// Most is the greatest number of points.
	Most     float64
	Reversed bool
}

// Trim is a modifier that keeps a part of each shape's length.
type Trim struct {
	Start, End, Offset *Property
	// Sequential treats the shapes as one length.
	Sequential bool
}

// Round is a modifier that rounds sharp corners.
type Round struct{ Radius *Property }

// Pucker is a modifier that pulls vertices toward a shape's centre, and pushes their handles away.
type Pucker struct{ Amount *Property }

// Style paints the shapes before it.
type Style struct {
	Opacity *Property
	// One of Color and Gradient is nil.
	Color    *Property
	Gradient *Gradient
	// Stroke is nil for a fill.
	Stroke  *Stroke
	EvenOdd bool
}

// Gradient is a style's paint.
type Gradient struct {
	Start, End *Property
	// Stops holds an offset, red, green and blue for each of Colors, and then pairs of offset and alpha.
	Stops  *Property
	Colors int
	// Highlight and Angle place the focus of a radial gradient. They are nil for a linear one.
	Highlight, Angle *Property
}

// Stroke is a style's pen.
type Stroke struct {
	Width, MiterLimit *Property
	Cap               outline.Cap
	Join              outline.Join
	// Dashes alternates dashes and gaps.
	Dashes     []*Property
	DashOffset *Property
}

func (*Group) item()     {}
func (*Repeater) item()  {}
func (*Path) item()      {}
func (*Rectangle) item() {}
func (*Ellipse) item()   {}
func (*Star) item()      {}
func (*Trim) item()      {}
func (*Round) item()     {}
func (*Pucker) item()    {}
func (*Style) item()     {}
