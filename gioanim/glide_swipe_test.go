package gioanim_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"pgregory.net/rapid"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestEdgeSwipeGoesBack(t *testing.T) {
	for _, c := range []struct {
		distance float32
		duration time.Duration
		depth    int
	}{{200, 2 * sec, 1}, {600, 2 * sec, 0}, {200, 60 * ms, 0}} {
		for _, forward := range []float32{1, -1} {
			for _, rate := range []float64{24, 240} {
				t.Run(fmt.Sprint(c, forward, rate), func(t *testing.T) {
					s, n, photos := sceneStage(), navigator{depth: 1}, gallery{}
					s.Rate = rate
					s.show(func(gtx layout.Context) {
						gtx.Constraints.Min = gtx.Constraints.Max
						n.layout(gtx, forward < 0, func(gtx layout.Context, depth int) layout.Dimensions {
							photos.content(gtx, depth)
							return fit(gtx, fmt.Sprint("page ", depth), image.Point{})
						})
					})
					finger := s.Touch(f32.Pt(400-395*forward, 300)).MoveBy(f32.Pt(forward*c.distance, 0), c.duration)
					if c.duration > sec {
						finger.Hold(sec).Wait()
						tu.Near(t, "the page under the finger", float32(s.area("page 1").Min.X), forward*c.distance, 1)
						tu.Near(t, "the photo on its way", float32(s.area("photo").Min.Y), c.distance/2, 1)
					}
					finger.Lift()
					s.RunUntilIdle(t)
					tu.Equal(t, "depth", n.depth, c.depth)
					tu.Equal(t, "the photo", s.area("photo"), [...]image.Rectangle{thumbnail, fullPhoto}[c.depth])
					tu.Equal(t, "moving", n.pages.Moving(), false)
				})
			}
		}
	}
}

func TestACancelledEdgeSwipeComesToRest(t *testing.T) {
	s, n := sceneStage(), navigator{depth: 1}
	s.show(func(gtx layout.Context) {
		n.layout(gtx, false, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
	})
	s.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(200, 0), sec).Wait()
	tu.Equal(t, "held", n.pages.Moving(), true)
	s.Queue(pointer.Event{Kind: pointer.Cancel})
	s.RunUntilIdle(t)
	tu.Equal(t, "back at rest", n.depth == 1 && !n.pages.Moving(), true)
}

func TestAnyNavigationEndsInPlace(t *testing.T) {
	transitions := []gioanim.Transition{
		{}, push, gioanim.Scale(0), gioanim.Stay(), gioanim.Expand(layout.Vertical),
		gioanim.Fade().Exit(gioanim.Stay()), gioanim.Stay().Exit(gioanim.Slide(1, 0)),
	}
	rapid.Check(t, func(rt *rapid.T) {
		s := sceneStage()
		g := newGallery(s, drawMotion(rt), push)
		for range rapid.IntRange(1, 12).Draw(rt, "steps") {
			g.transition = rapid.SampledFrom(transitions).Draw(rt, "transition").With(drawMotion(rt))
			page := rapid.IntRange(0, 3).Draw(rt, "page")
			switch rapid.IntRange(0, 4).Draw(rt, "action") {
			case 0:
				g.pages.Hold(page, rapid.Float32Range(-0.2, 1.2).Draw(rt, "progress"))
			case 1:
				g.pages.Release(rapid.Float32Range(-20, 20).Draw(rt, "velocity"))
				g.page = page
			default:
				g.page = page
			}
			s.Frame()
			s.Run(time.Duration(rapid.IntRange(0, 200).Draw(rt, "wait")) * ms)
		}
		g.pages.Release(0)
		s.Frame()
		s.RunUntilIdle(rt)
		want := [...]image.Rectangle{thumbnail, fullPhoto, {}, {}}[g.page]
		if got := s.area("photo"); got != want || g.pages.Moving() || g.glide.Moving() || g.pages.Progress(g.page) != 1 {
			rt.Fatalf("the photo is at %v, not %v; pages moving: %v; photo moving: %v", got, want, g.pages.Moving(), g.glide.Moving())
		}
	})
}

func TestASecondEdgeSwipeCatchesThePage(t *testing.T) {
	s, n := sceneStage(), navigator{depth: 1}
	s.show(func(gtx layout.Context) {
		n.layout(gtx, false, func(gtx layout.Context, _ int) layout.Dimensions { return blank(gtx) })
	})
	s.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(300, 0), sec).Hold(200 * ms).Lift().Wait()
	s.Touch(f32.Pt(5, 300)).MoveBy(f32.Pt(40, 0), 100*ms)
	for range 10 {
		before := n.pages.Progress(0)
		s.Run(10 * ms)
		tu.Near(t, "a frame's progress", n.pages.Progress(0), before, 0.05)
	}
	tu.Near(t, "where it was caught, and 40 px on", n.pages.Progress(0), 0.4, 0.05)
}

func TestAFlightThatIsCaughtKeepsItsPlaceAndSize(t *testing.T) {
	s := sceneStage()
	a := newGallery(s, linear, push)
	a.page = 1
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "before the catch", s.area("photo"), halfPhoto)
	a.pages.Hold(0, a.pages.Progress(0))
	s.Frame()
	tu.Equal(t, "caught", s.area("photo"), halfPhoto)
}
