package page

import (
	"image"
	"math"

	"gioui.org/layout"
)

// uncovered returns what the pages above the one at an index leave of it. A page
// counts if it is opaque, only slides, and reaches across: what is left is then a rectangle.
func (s *Stack[K]) uncovered(gtx *layout.Context, index int) image.Rectangle {
	left := image.Rectangle{Max: s.entries[index].dims.Size}
	for _, e := range s.entries[index+1:] {
		p, size := &e.page, e.dims.Size
		pose := p.Pose()
		if !p.drawn() || p.opacity() < 1 || pose[Shrink] != 0 || pose[FoldX] != 0 || pose[FoldY] != 0 || p.style.Effect != nil && !p.beneath {
			continue
		}
		at := p.offset(gtx, size)
		// An edge within a pixel leaves that pixel to both, so that no seam shows.
		x, y := float64(at.X), float64(at.Y)
		cover := image.Rect(int(math.Ceil(x)), int(math.Ceil(y)), int(math.Floor(x))+size.X, int(math.Floor(y))+size.Y)
		left = subtract(left, cover)
	}
	return left
}

// subtract returns what a cover leaves of an area, or the whole area if that is no rectangle.
func subtract(area, cover image.Rectangle) image.Rectangle {
	both := area.Intersect(cover)
	switch {
	case both.Empty():
	case both.Dy() == area.Dy() && both.Max.X == area.Max.X:
		area.Max.X = both.Min.X
	case both.Dy() == area.Dy() && both.Min.X == area.Min.X:
		area.Min.X = both.Max.X
	case both.Dx() == area.Dx() && both.Max.Y == area.Max.Y:
		area.Max.Y = both.Min.Y
	case both.Dx() == area.Dx() && both.Min.Y == area.Min.Y:
		area.Min.Y = both.Max.Y
	}
	return area
}
