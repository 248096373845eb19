package tween_test

import (
	"fmt"
	"math"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween"
)

func pt(x, y float64) tween.Point { return tween.Point{X: x, Y: y} }

func TestSegmentsMakeThePathThatTheirDataDoes(t *testing.T) {
	built, err := tween.NewPath(pt(1, 2), tween.LineTo(pt(4, 2)), tween.QuadTo(pt(7, 2), pt(7, 5)),
		tween.CubeTo(pt(7, 6), pt(8, 9), pt(5, 9)), tween.ArcAround(pt(5, 7), math.Pi/2))
	tu.NoError(t, err)
	parsed, err := tween.ParsePath("M1 2H4Q7 2 7 5C7 6 8 9 5 9A2 2 0 0 1 3 7")
	tu.NoError(t, err)
	tu.Near(t, "length", built.Length(), parsed.Length(), 1e-4)
	for progress := 0.0; progress < 1; progress += 0.07 {
		got, gotHeading := built.At(progress)
		want, wantHeading := parsed.At(progress)
		tu.Near(t, "distance between them", math.Hypot(got.X-want.X, got.Y-want.Y), 0, 1e-4)
		tu.Near(t, "heading", gotHeading, wantHeading, 1e-3)
	}
	tu.NoAllocs(t, "At", func() { built.At(0.3) })
}

func TestARefusedPathIsTheZeroPath(t *testing.T) {
	p, err := tween.NewPath(pt(5, 5), tween.LineTo(pt(1, 1)), tween.QuadTo(pt(math.NaN(), 0), pt(2, 2)))
	tu.Equal(t, "the error", fmt.Sprint(err), "tween: segment 1: the way through [{NaN 0} {2 2}] is not finite, or is too long")
	place, _ := p.At(0.5)
	tu.Equal(t, "the place", place, pt(0, 0))
	tu.Equal(t, "contours", len(p.Contours()), 0)
}

func ExampleParsePath() {
	route, err := tween.ParsePath(`offset-path: path("M0 0 h30 v70");`)
	if err != nil {
		panic(err)
	}
	place, _ := route.At(0.5)
	fmt.Printf("%.0f %.0f\n", route.Length(), place)

	_, err = tween.ParsePath("M0 0 L30")
	fmt.Println(err)
	// Output:
	// 100 {30 20}
	// tween: path data at offset 8: expected a number for L, found the end
}

func ExamplePath_Contours() {
	path, err := tween.ParsePath("M0 0h3v3z M5 5h3")
	if err != nil {
		panic(err)
	}
	for _, contour := range path.Contours() {
		fmt.Println(contour.Cubics[0], len(contour.Cubics), contour.Closed)
	}
	// Output:
	// [{0 0} {1 0} {2 0} {3 0}] 3 true
	// [{5 5} {6 5} {7 5} {8 5}] 1 false
}
