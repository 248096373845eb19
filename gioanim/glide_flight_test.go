package gioanim_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	tu "github.com/brio-anim/brio/internal/testutil"
)

var (
	thumbnail = image.Rect(20, 400, 60, 440)
	fullPhoto = image.Rect(220, 0, 620, 200)
	// The photo at a quarter and at half of the way.
	quarterPhoto = image.Rect(70, 300, 200, 380)
	halfPhoto    = image.Rect(120, 200, 340, 320)
)

// gallery has a photo on pages 0 and 1, and none on the others.
type gallery struct {
	pages      gioanim.Switch[int]
	glide      gioanim.Glide
	motion     gioanim.Motion
	transition gioanim.Transition
	page       int
}

func newGallery(s *stage, m gioanim.Motion, t gioanim.Transition) *gallery {
	a := &gallery{motion: m, transition: t.With(m)}
	s.show(func(gtx layout.Context) { a.layout(gtx) })
	return a
}

func (a *gallery) layout(gtx layout.Context) layout.Dimensions {
	return a.pages.Layout(gtx, a.page, a.transition, a.content)
}

func (a *gallery) content(gtx layout.Context, page int) layout.Dimensions {
	if page < 2 {
		bounds := [...]image.Rectangle{thumbnail, fullPhoto}[page]
		placeAt(gtx, bounds.Min, func(gtx layout.Context) layout.Dimensions {
			return a.glide.Layout(gtx, a.motion, func(gtx layout.Context) layout.Dimensions { return fit(gtx, "photo", bounds.Size()) })
		})
	}
	return layout.Dimensions{Size: gtx.Constraints.Max}
}

var push = gioanim.Slide(1, 0).Exit(gioanim.Slide(-1, 0))

func TestFlightGoesStraightWhateverThePagesDo(t *testing.T) {
	for name, transition := range map[string]gioanim.Transition{
		"fade": {}, "push": push, "scale": gioanim.Scale(0), "stay": gioanim.Slide(0, 1).Exit(gioanim.Stay()),
	} {
		s := sceneStage()
		a := newGallery(s, linear, transition)
		for _, leg := range []struct {
			page     int
			from, to image.Rectangle
		}{{1, thumbnail, fullPhoto}, {0, fullPhoto, thumbnail}} {
			a.page = leg.page
			s.Frame()
			tu.Equal(t, name+": the frame of the change", s.area("photo"), leg.from)
			s.Run(500 * ms)
			tu.Equal(t, name+": halfway", s.area("photo"), halfPhoto)
			s.RunUntilIdle(t)
			tu.Equal(t, name+": landed", s.area("photo"), leg.to)
			tu.Equal(t, name+": moving", a.glide.Moving(), false)
		}
	}
}

func TestFlightTurnsBackSmoothly(t *testing.T) {
	play := func(w *animtest.Window) {
		s := &stage{Window: w, scene: new(gioanim.Scene)}
		a := newGallery(s, gioanim.Spring(400*ms, 0), push)
		s.Watch("left", func() float32 { return float32(s.area("photo").Min.X) })
		s.Watch("width", func() float32 { return float32(s.area("photo").Dx()) })
		for _, a.page = range []int{1, 0, 1, 0} {
			s.Frame()
			s.Run(110 * ms)
		}
		s.RunUntilIdle(t)
		tu.Equal(t, "at the end", s.area("photo"), thumbnail)
	}
	animtest.CheckRates(t, 1, play)
	animtest.CheckNoJumps(t, 2600, play)
}

func TestFlightOutlastsItsPages(t *testing.T) {
	s := sceneStage()
	a := newGallery(s, linear, push)
	a.transition, a.page = push.With(gioanim.Tween(100*ms, nil)), 1
	s.Frame()
	s.Run(500 * ms)
	tu.Equal(t, "halfway", s.area("photo"), halfPhoto)
}

func TestGlideWithNoOtherEndGoesWithItsPage(t *testing.T) {
	s := sceneStage()
	a := newGallery(s, linear, push)
	a.page = 2
	s.Frame()
	s.Run(250 * ms)
	tu.Equal(t, "leaving", s.area("photo"), thumbnail.Sub(image.Pt(200, 0)))
	s.RunUntilIdle(t)
	a.page = 1
	s.Frame()
	s.Run(750 * ms)
	tu.Equal(t, "entering", s.area("photo"), fullPhoto.Add(image.Pt(200, 0)))
}

func TestFlightFollowsAHeldSwitch(t *testing.T) {
	for _, finish := range []bool{false, true} {
		s := sceneStage()
		a := newGallery(s, gioanim.Spring(400*ms, 0), push)
		a.pages.Hold(1, 0.5)
		s.Frame()
		tu.Equal(t, "held halfway", s.area("photo"), halfPhoto)
		a.pages.Hold(1, 0.25)
		s.Frame()
		tu.Equal(t, "frames while held", s.Run(sec), 0)
		tu.Equal(t, "held at a quarter", s.area("photo"), quarterPhoto)

		want := thumbnail
		tu.Equal(t, "the answer", a.pages.Release(map[bool]float32{true: 3, false: 0.5}[finish]), finish)
		if finish {
			a.page, want = 1, fullPhoto
		}
		s.Frame()
		tu.Equal(t, "released", s.area("photo"), quarterPhoto)
		s.OnFrame = func(*op.Ops) {
			tu.Near(t, "with its pages", float32(s.area("photo").Min.X), 20+200*a.pages.Progress(1), 1)
		}
		s.RunUntilIdle(t)
		tu.Equal(t, "at the end", s.area("photo"), want)
	}
}

// lightbox is a page with a thumbnail, and a Presence above it with the photo.
type lightbox struct {
	presence gioanim.Presence
	glide    gioanim.Glide
	list     layout.List
	buttons  [2]widget.Clickable
	clicks   [2]int
	open     bool
}

func newLightbox(s *stage) *lightbox {
	l := &lightbox{list: layout.List{Axis: layout.Vertical}}
	end := func(gtx layout.Context, i int, label string, bounds image.Rectangle) layout.Dimensions {
		return placeAt(gtx, bounds.Min, func(gtx layout.Context) layout.Dimensions {
			return l.glide.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
				return l.buttons[i].Layout(gtx, fitted(label, bounds.Size()))
			})
		})
	}
	s.show(func(gtx layout.Context) {
		for i := range l.buttons {
			for l.buttons[i].Clicked(gtx) {
				l.clicks[i]++
			}
		}
		l.list.Layout(gtx, 100, func(gtx layout.Context, i int) layout.Dimensions {
			return gioanim.Anchor(gtx, func(gtx layout.Context) layout.Dimensions {
				if i == 30 {
					end(gtx, 0, "small", image.Rect(20, 0, 60, 40))
				}
				return sized(800, 100)(gtx)
			})
		})
		l.presence.Layout(gtx, l.open, gioanim.Scale(0.8).And(gioanim.Fade()).With(linear), func(gtx layout.Context) layout.Dimensions {
			end(gtx, 1, "large", fullPhoto)
			return sized(800, 600)(gtx)
		})
	})
	l.list.ScrollTo(26)
	s.Frame()
	return l
}

func TestFlightBetweenAScrolledListAndAPresence(t *testing.T) {
	s := sceneStage()
	l := newLightbox(s)
	l.open = true
	s.Frame()
	tu.Equal(t, "the frame of the change", s.area("large"), thumbnail)
	s.Run(500 * ms)
	tu.Equal(t, "halfway", [2]image.Rectangle{s.area("small"), s.area("large")}, [2]image.Rectangle{halfPhoto, halfPhoto})
	s.Click(f32.Pt(200, 250))
	tu.Equal(t, "clicks in flight", l.clicks, [2]int{0, 1})
	s.RunUntilIdle(t)
	tu.Equal(t, "in one place", s.area("large") == fullPhoto && !s.shows("small"), true)

	l.list.ScrollTo(28)
	s.Frame()
	l.open = false
	s.Frame()
	tu.Equal(t, "closing", s.area("small"), fullPhoto)
	s.Run(500 * ms)
	tu.Equal(t, "halfway to where the row is now", s.area("small"), halfPhoto.Sub(image.Pt(0, 100)))
	s.Click(f32.Pt(200, 150))
	tu.Equal(t, "clicks on the way back", l.clicks, [2]int{1, 1})
	s.RunUntilIdle(t)
	tu.Equal(t, "back", s.area("small"), thumbnail.Sub(image.Pt(0, 200)))
}

func TestFlightFollowsAHeldPresence(t *testing.T) {
	s := sceneStage()
	l := newLightbox(s)
	l.open = true
	s.Frame()
	s.RunUntilIdle(t)
	for progress, want := range map[float32]image.Rectangle{0.5: halfPhoto, 0.25: quarterPhoto} {
		l.presence.Hold(progress)
		s.Frame()
		tu.Equal(t, fmt.Sprint("held at ", progress), [2]image.Rectangle{s.area("small"), s.area("large")}, [2]image.Rectangle{want, want})
	}
	l.open = l.presence.Release(-2)
	s.Frame()
	s.RunUntilIdle(t)
	tu.Equal(t, "closed", s.area("small") == thumbnail && !s.shows("large"), true)
}

func TestNestedFlights(t *testing.T) {
	var (
		pages       gioanim.Switch[int]
		outer, icon gioanim.Glide
	)
	s, page := sceneStage(), 0
	s.show(func(gtx layout.Context) {
		pages.Layout(gtx, page, push.With(linear), func(gtx layout.Context, page int) layout.Dimensions {
			bounds := [...]image.Rectangle{thumbnail, fullPhoto}[page]
			placeAt(gtx, bounds.Min, func(gtx layout.Context) layout.Dimensions {
				return outer.Layout(gtx, linear, func(gtx layout.Context) layout.Dimensions {
					placeAt(gtx, image.Pt(100*page, 0), func(gtx layout.Context) layout.Dimensions {
						return icon.Layout(gtx, linear, fitted("icon", image.Pt(10+20*page, 10)))
					})
					return fitted("photo", bounds.Size())(gtx)
				})
			})
			return layout.Dimensions{Size: gtx.Constraints.Max}
		})
	})
	page = 1
	s.Frame()
	tu.Equal(t, "the frame of the change", s.area("icon"), image.Rect(20, 400, 30, 410))
	s.Run(500 * ms)
	tu.Equal(t, "halfway", s.area("icon"), image.Rect(170, 200, 190, 210))
	s.RunUntilIdle(t)
	tu.Equal(t, "landed", s.area("icon"), image.Rect(320, 0, 350, 10))
}

func TestAnEditorKeepsTheFocusThroughAFlight(t *testing.T) {
	var (
		pages gioanim.Switch[int]
		glide gioanim.Glide
		field typist
	)
	s, page := sceneStage(), 0
	s.show(func(gtx layout.Context) {
		pages.Layout(gtx, page, gioanim.Fade(), func(gtx layout.Context, page int) layout.Dimensions {
			return glide.Layout(gtx, gioanim.Motion{}, [...]layout.Widget{sized(9, 9), field.layout}[page])
		})
	})
	page = 1
	s.do(func(gtx layout.Context) { gtx.Execute(key.FocusCmd{Tag: &field}) })
	s.Type("a")
	s.Run(50 * ms)
	s.Type("b")
	s.RunUntilIdle(t)
	s.Type("c")
	tu.Equal(t, "typed", field.text, "abc")
}

func TestTurningALightboxsPageStartsNoFlight(t *testing.T) {
	for _, wait := range []time.Duration{300 * ms, 3 * sec} { // While it opens, and after.
		var (
			photos gioanim.Glides[int]
			viewer gioanim.Presence
			pager  gioanim.Pager
			open   bool
		)
		photo := func(gtx layout.Context, i int, size image.Point) layout.Dimensions {
			return photos.Layout(gtx, i, linear, func(gtx layout.Context) layout.Dimensions { return fit(gtx, fmt.Sprint(i), size) })
		}
		s := sceneStage()
		s.show(func(gtx layout.Context) {
			for i := range 2 {
				placeAt(gtx, image.Pt(50*i, 500), func(gtx layout.Context) layout.Dimensions { return photo(gtx, i, image.Pt(40, 40)) })
			}
			viewer.Layout(gtx, open, gioanim.Fade().With(linear), func(gtx layout.Context) layout.Dimensions {
				return pager.Layout(gtx, 2, func(gtx layout.Context, i int) layout.Dimensions { return photo(gtx, i, image.Pt(800, 300)) })
			})
		})
		open = true
		s.Frame()
		s.Run(wait)
		s.do(func(gtx layout.Context) { pager.To(gtx, 1, gioanim.Tween(200*ms, nil)) })
		s.Run(100 * ms)
		tu.Equal(t, "the next photo", s.area("1"), image.Rect(400, 0, 1200, 300))
		s.Run(110 * ms)
		tu.Equal(t, "the one before", s.area("0"), image.Rect(0, 500, 40, 540))
		s.RunUntilIdle(t)
		open = false
		s.Frame()
		s.Run(500 * ms)
		tu.Equal(t, "half-way home", s.area("1"), image.Rect(25, 250, 445, 420))
	}
}

func TestAPagerTakesASwipeOnAPhotoThatHasAllButLanded(t *testing.T) {
	var (
		pages gioanim.Switch[bool]
		pager gioanim.Pager
		photo gioanim.Glide
		open  bool
	)
	s := sceneAt(60)
	fill := func(gtx layout.Context) layout.Dimensions { return fit(gtx, "photo", gtx.Constraints.Max) }
	s.show(func(gtx layout.Context) {
		pages.Layout(gtx, open, gioanim.Fade(), func(gtx layout.Context, open bool) layout.Dimensions {
			if !open {
				gtx.Constraints = layout.Exact(image.Pt(100, 100))
				return photo.Layout(gtx, gioanim.Motion{}, fill)
			}
			return pager.Layout(gtx, 2, func(gtx layout.Context, i int) layout.Dimensions {
				if i > 0 {
					return fill(gtx)
				}
				return photo.Layout(gtx, gioanim.Motion{}, fill)
			})
		})
	})
	open = true
	s.Frame()
	s.Run(250 * ms)
	tu.Equal(t, "it is in flight", photo.Moving(), true)
	s.Touch(f32.Pt(300, 200)).MoveBy(f32.Pt(-250, 0), 150*ms).Lift().Wait()
	s.RunUntilIdle(t)
	tu.Equal(t, "the page", pager.Page(), 1)
}
