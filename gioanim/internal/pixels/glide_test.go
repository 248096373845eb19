package pixels

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// pliant is a block that obeys its constraints.
func pliant(c color.NRGBA, size image.Point) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := gtx.Constraints.Constrain(size)
		return block(c, size.X, size.Y)(gtx)
	}
}

func glideAt(gtx layout.Context, g *gioanim.Glide, at image.Point, w layout.Widget) layout.Dimensions {
	defer op.Offset(at).Push(gtx.Ops).Pop()
	return g.Layout(gtx, linear, w)
}

func TestGlideLaysOutAgainAndNeverStretches(t *testing.T) {
	var glide gioanim.Glide
	bounds := image.Rect(0, 0, 40, 40)
	w := show(func(gtx layout.Context) layout.Dimensions {
		return glideAt(gtx, &glide, bounds.Min, func(gtx layout.Context) layout.Dimensions {
			defer block(blue, 10, 40)(gtx)
			return pliant(red, bounds.Size())(gtx)
		})
	})
	bounds = image.Rect(40, 80, 160, 120)
	w.Frame()
	look(t, w).fills(red, image.Rect(10, 0, 40, 40))
	w.Run(500 * ms)
	p := look(t, w)
	p.fills(blue, image.Rect(20, 40, 30, 80))
	p.fills(red, image.Rect(30, 40, 100, 80))
	w.RunUntilIdle(t)
	look(t, w).fills(red, image.Rect(50, 80, 160, 120))
}

func TestGlideClipsAWidgetThatIgnoresItsConstraints(t *testing.T) {
	onBothAxes(t, func(t *testing.T, axis layout.Axis) {
		var glide gioanim.Glide
		size := image.Pt(40, 40)
		w := show(func(gtx layout.Context) layout.Dimensions {
			return glide.Layout(gtx, linear, block(red, size.X, size.Y))
		})
		size = axis.Convert(image.Pt(120, 40))
		w.Frame()
		w.Run(500 * ms)
		look(t, w).fills(red, image.Rectangle{Max: axis.Convert(image.Pt(80, 40))})
	})
}

func TestGlidesMarksDrawNothing(t *testing.T) {
	var glide gioanim.Glide
	w := show(func(gtx layout.Context) layout.Dimensions {
		return gioanim.Transform{}.Rotate(0.5).Scale(1.3, 0.7).Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return glide.Layout(gtx, linear, block(white, 50, 50))
		})
	})
	look(t, w).blank()
}

// flying shows a red thumbnail in a clip on a green page, and a blue photo on a black one.
func flying(page *int, transition gioanim.Transition) *animtest.Window {
	var (
		pages gioanim.Switch[int]
		glide gioanim.Glide
	)
	return show(func(gtx layout.Context) layout.Dimensions {
		return pages.Layout(gtx, *page, transition.With(linear), func(gtx layout.Context, page int) layout.Dimensions {
			dims := block([]color.NRGBA{green, black, white}[page], 200, 200)(gtx)
			switch page {
			case 0:
				defer clip.Rect{Max: image.Pt(20, 20)}.Push(gtx.Ops).Pop()
				glideAt(gtx, &glide, image.Pt(0, 0), pliant(red, image.Pt(20, 20)))
			case 1:
				glideAt(gtx, &glide, image.Pt(80, 80), pliant(blue, image.Pt(120, 120)))
			}
			return dims
		})
	})
}

func TestFlightIsAboveBothPagesAndCrossFades(t *testing.T) {
	for _, transition := range []gioanim.Transition{gioanim.Fade(), gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0))} {
		page := 0
		w := flying(&page, transition)
		page = 1
		w.Frame()
		look(t, w).fills(red, image.Rect(0, 0, 20, 20))
		w.Run(100 * ms)
		look(t, w).fills(red, image.Rect(8, 8, 38, 38))
		w.Run(400 * ms)
		look(t, w).fills(over(blue, 0.5, red), image.Rect(40, 40, 110, 110))
		w.Run(100 * ms)
		mixed := over(blue, 0.45/0.7, red)
		look(t, w).fills(mixed, image.Rect(48, 48, 128, 128))

		page = 0
		w.Frame()
		look(t, w).fills(mixed, image.Rect(48, 48, 128, 128))
		w.RunUntilIdle(t)
		look(t, w).fills(red, image.Rect(0, 0, 20, 20))
	}
}

func TestFlightWithNowhereToLandGoesWithItsPages(t *testing.T) {
	page := 0
	w := flying(&page, gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0)))
	page = 1
	w.Frame()
	w.Run(500 * ms)
	page = 2
	w.Frame()
	look(t, w).fills(over(blue, 0.5, red), image.Rect(40, 40, 110, 110))
	w.Run(990 * ms)
	look(t, w).pixel(150, 150, white)
}

// tabbed is a Switch of opaque pages, each of one colour.
func tabbed(page *color.NRGBA, transition gioanim.Transition) *animtest.Window {
	var pages gioanim.Switch[color.NRGBA]
	return show(func(gtx layout.Context) layout.Dimensions {
		block(black, 80, 40)(gtx)
		return pages.Layout(gtx, *page, transition, func(gtx layout.Context, c color.NRGBA) layout.Dimensions { return block(c, 80, 40)(gtx) })
	})
}

func TestStayLetsNothingShowThrough(t *testing.T) {
	page, area := red, image.Rect(0, 0, 80, 40)
	// The exit's own motion is over long before the page is covered.
	w := tabbed(&page, gioanim.Fade().With(linear).Exit(gioanim.Stay().With(gioanim.Tween(100*ms, nil))))
	page = blue
	w.Frame()
	w.Run(500 * ms)
	look(t, w).fills(over(blue, 0.5, red), area)
	page = red
	w.Frame()
	look(t, w).fills(over(blue, 0.5, red), area)
	w.Run(50 * ms)
	look(t, w).fills(over(blue, 0.25, red), area)
	w.RunUntilIdle(t)
	look(t, w).fills(red, area)
}

func TestStayAsAnEntranceIsUncovered(t *testing.T) {
	page := red
	w := tabbed(&page, gioanim.Stay().Exit(gioanim.Slide(1, 0)).With(linear))
	page = blue
	w.Frame()
	w.Run(250 * ms)
	p := look(t, w)
	p.fills(blue, image.Rect(0, 0, 20, 40))
	p.fills(red, image.Rect(20, 0, 80, 40))
}

func TestNoThreePagesAreLegible(t *testing.T) {
	// Each page has a channel of its own, which on black tells how much of it shows.
	tenth := over(red, 0.11, black).R
	for name, transition := range map[string]gioanim.Transition{"fade": {}, "stay": gioanim.Fade().Exit(gioanim.Stay())} {
		for _, gap := range []time.Duration{60 * ms, 120 * ms} {
			page := red
			w := tabbed(&page, transition)
			for _, page = range []color.NRGBA{green, blue, red, blue, green} {
				before := look(t, w).RGBAAt(5, 5)
				w.Frame()
				if page == blue && before.B == 0 {
					tu.Equal(t, name+": with no time passing", look(t, w).RGBAAt(5, 5), before)
				}
				for range 3 {
					w.Run(gap / 3)
					c := look(t, w).RGBAAt(5, 5)
					if slices.Min([]uint8{c.R, c.G, c.B}) > tenth {
						t.Fatalf("%s, every %v: three pages show at %v: %v", name, gap, w.Elapsed(), c)
					}
				}
			}
			w.RunUntilIdle(t)
			look(t, w).fills(green, image.Rect(0, 0, 80, 40))
		}
	}
}

func TestAPageThatComesRoundFinishesLeaving(t *testing.T) {
	page := red
	w := tabbed(&page, gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0)).With(linear))
	for _, page = range []color.NRGBA{green, blue, red} {
		w.Frame()
		w.Run(100 * ms)
	}
	look(t, w).pixel(10, 5, red)
	w.Run(700 * ms)
	p := look(t, w)
	p.pixel(10, 5, green)
	p.pixel(70, 5, red)
}

func TestATopPageThatIsHeldWithReducedMotionStaysOnTop(t *testing.T) {
	var (
		scene = gioanim.Scene{ReducedMotion: true}
		pages gioanim.Switch[color.NRGBA]
	)
	w := show(func(gtx layout.Context) layout.Dimensions {
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			return pages.Layout(gtx, black, gioanim.Stay().Exit(gioanim.Slide(1, 0)), func(gtx layout.Context, c color.NRGBA) layout.Dimensions { return block(c, 100, 100)(gtx) })
		})
	})
	pages.Hold(white, 0.0001)
	w.Frame()
	look(t, w).pixel(50, 50, black)
}

func TestStayLetsNothingShowThroughAFloodOfPages(t *testing.T) {
	page := red
	w := tabbed(&page, gioanim.Fade().With(linear).Exit(gioanim.Stay()))
	for range 8 {
		page.B++ // Another key, of a colour that looks the same.
		w.Frame()
		w.Run(10 * ms)
	}
	look(t, w).fills(red, image.Rect(0, 0, 80, 40))
}
