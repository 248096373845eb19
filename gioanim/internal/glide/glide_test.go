package glide_test

import (
	"errors"
	"image"
	"math"
	"runtime"
	"testing"
	"time"
	"weak"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/engine"
	"github.com/brio-anim/brio/gioanim/internal/glide"
	"github.com/brio-anim/brio/gioanim/internal/probe"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

const ms, sec = time.Millisecond, time.Second

var linear = engine.Tween(sec, ease.Linear)

// show runs a body in a scene, at 100 Hz.
func show(body func(gtx layout.Context)) *animtest.Window {
	w, scene := &animtest.Window{Rate: 100}, new(gioanim.Scene)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return scene.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min = image.Point{}
			body(gtx)
			return layout.Dimensions{Size: gtx.Constraints.Max}
		})
	})
	return w
}

// square is a widget that the window finds by name.
func square(name string, side int) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		size := gtx.Constraints.Constrain(image.Pt(side, side))
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp(name).Add(gtx.Ops)
		return layout.Dimensions{Size: size}
	}
}

func at(x int, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		defer op.Offset(image.Pt(x, 0)).Push(gtx.Ops).Pop()
		return w(gtx)
	}
}

func gliding(g *glide.Glide, w layout.Widget) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions { return g.Layout(gtx, linear, w) }
}

// after draws a frame, lets time pass, and returns the bounds of the square named "it".
func after(w *animtest.Window, wait time.Duration) image.Rectangle {
	w.Frame()
	w.Run(wait)
	bounds, _ := w.Bounds("it")
	return bounds
}

func TestAGlideIsJustItsWidgetIfTheCheckFails(t *testing.T) {
	check := probe.Check
	t.Cleanup(func() { probe.Check = check })
	probe.Check = func() error { return errors.New("another Gio") }
	tu.ErrorHas(t, gioanim.CheckGlides(), "another Gio")

	var single glide.Glide
	var byKey glide.Keyed[int]
	for name, lay := range map[string]func(layout.Context, engine.Motion, layout.Widget) layout.Dimensions{
		"Glide": single.Layout,
		"Keyed": func(gtx layout.Context, m engine.Motion, w layout.Widget) layout.Dimensions {
			return byKey.Layout(gtx, 0, m, w)
		},
	} {
		x, layouts := 10, 0
		w := show(func(gtx layout.Context) {
			glide.Anchor(gtx, nil, 0, at(x, func(gtx layout.Context) layout.Dimensions {
				return lay(gtx, linear, func(gtx layout.Context) layout.Dimensions {
					layouts++
					return square("it", x)(gtx)
				})
			}))
		})
		x = 200
		tu.Equal(t, name+": bounds", after(w, sec), image.Rect(200, 0, 400, 200))
		tu.Equal(t, name+": frames, and layouts", [2]int{w.Frames(), layouts}, [2]int{2, 2})
	}
}

func TestWhichMovementAGlideIgnores(t *testing.T) {
	var owner glide.Owner
	var region glide.Region
	// Each container moves its content by x, which goes from 0 to 200.
	for name, c := range map[string]struct {
		container func(gtx layout.Context, x int, w layout.Widget)
		halfway   int
	}{
		"an offset":              {func(gtx layout.Context, x int, w layout.Widget) { at(x, w)(gtx) }, 100},
		"an offset in an anchor": {func(gtx layout.Context, x int, w layout.Widget) { glide.Anchor(gtx, nil, 0, at(x, w)) }, 100},
		"an anchor's own": {func(gtx layout.Context, x int, w layout.Widget) {
			at(x, func(gtx layout.Context) layout.Dimensions { return glide.Anchor(gtx, &owner, 0, w) })(gtx)
		}, 200},
		"to another anchor": {func(gtx layout.Context, x int, w layout.Widget) {
			at(x, func(gtx layout.Context) layout.Dimensions { return glide.Anchor(gtx, &owner, x, w) })(gtx)
		}, 100},
		"a region's own": {func(gtx layout.Context, x int, w layout.Widget) {
			at(x, func(gtx layout.Context) layout.Dimensions { return region.Layout(gtx, w) })(gtx)
		}, 200},
		"a transform's": {func(gtx layout.Context, x int, w layout.Widget) {
			content, _, matrix, _ := glide.Transformed(gtx, &draw.Placement{Offset: f32.Pt(float32(x), 0)}, w)
			draw.Transformed(&gtx, content, matrix, 1)
		}, 200},
	} {
		x, it := 0, gliding(new(glide.Glide), square("it", 50))
		w := show(func(gtx layout.Context) { c.container(gtx, x, it) })
		x = 200
		tu.Near(t, name, float64(after(w, 500*ms).Min.X), float64(c.halfway), 1)
	}
}

func TestOnlyAChangeOfSizeTakesASecondLayout(t *testing.T) {
	for name, c := range map[string]struct {
		exact         bool
		side, layouts int
	}{"a move": {false, 100, 1}, "a new size": {false, 200, 2}, "a size that the constraints fix": {true, 200, 1}} {
		var g glide.Glide
		x, side, layouts := 0, 100, 0
		w := show(func(gtx layout.Context) {
			if layouts = 0; c.exact {
				gtx.Constraints = layout.Exact(image.Pt(side, side))
			}
			dims := at(x, gliding(&g, func(gtx layout.Context) layout.Dimensions {
				layouts++
				return square("it", side)(gtx)
			}))(gtx)
			tu.Equal(t, name+": size in the layout", dims.Size.X, side)
		})
		x, side = 100, c.side
		tu.Equal(t, name+": size halfway", after(w, 500*ms).Dy(), (100+c.side)/2)
		tu.Equal(t, name+": layouts", layouts, c.layouts)
	}
}

func TestAKeyThatIsLeftOutForgetsItsPlace(t *testing.T) {
	var glides glide.Keyed[string]
	x, name := 0, "it"
	w := show(func(gtx layout.Context) {
		at(x, func(gtx layout.Context) layout.Dimensions { return glides.Layout(gtx, name, linear, square(name, 50)) })(gtx)
	})
	x = 100
	tu.Equal(t, "place, as it sets off", after(w, 0).Min.X, 0)
	tu.Equal(t, "moving", glides.Moving(), true)
	name = "other"
	w.Frame()
	tu.Equal(t, "moving once it is left out", glides.Moving(), false)
	x, name = 300, "it"
	tu.Equal(t, "place, back again", after(w, 0).Min.X, 300)
}

// heldPage is a page that the test moves by hand.
type heldPage struct {
	visible, moving, held bool
	progress              float64
}

func (p *heldPage) Visible() bool                     { return p.visible }
func (p *heldPage) Moving() bool                      { return p.moving || p.held }
func (p *heldPage) Held() bool                        { return p.held }
func (p *heldPage) Since() uint64                     { return 0 }
func (p *heldPage) ProgressAt(layout.Context) float64 { return p.progress }
func (p *heldPage) Matrix() f32.Affine2D              { return f32.AffineId() }

func TestAFlightBetweenHeldPagesGoesByTheirProgress(t *testing.T) {
	var g glide.Glide
	from, to := &heldPage{visible: true, progress: 1}, new(heldPage)
	w := show(func(gtx layout.Context) {
		glide.InPage(gtx, from, gliding(&g, square("it", 100)))
		if to.held {
			glide.InPage(gtx, to, at(400, gliding(&g, square("it", 200))))
		}
	})
	for _, percent := range []int{25, 75, 50} {
		from.held, from.progress, to.held, to.progress = true, 1-float64(percent)/100, true, float64(percent)/100
		tu.Equal(t, "bounds", after(w, 100*ms), image.Rect(0, 0, 100+percent, 100+percent).Add(image.Pt(4*percent, 0)))
		tu.Equal(t, "idle while held", w.Idle(), true)
	}
}

func TestAHeldFlightDoesNotHeadForAnEndThatCannotBeRead(t *testing.T) {
	var g glide.Glide
	from, to := &heldPage{visible: true, held: true, progress: 0.5}, &heldPage{held: true, progress: 0.5}
	w := show(func(gtx layout.Context) {
		glide.InPage(gtx, from, gliding(&g, square("it", 100)))
		glide.InPage(gtx, to, at(3e6, gliding(&g, square("it", 100))))
	})
	tu.Equal(t, "bounds", after(w, 0), image.Rect(0, 0, 100, 100))
}

func TestAFlightGoesOnToAThirdPageWhenItsEndsAreGone(t *testing.T) {
	var g glide.Glide
	pages := []*heldPage{{visible: true, progress: 1}, nil, nil}
	w := show(func(gtx layout.Context) {
		for i, page := range pages {
			if page != nil {
				glide.InPage(gtx, page, at(300*i, gliding(&g, square("it", 100))))
			}
		}
	})
	*pages[0], pages[1] = heldPage{moving: true, progress: 0.5}, &heldPage{visible: true, moving: true, progress: 0.5}
	tu.Near(t, "halfway to the second page", float64(after(w, 500*ms).Min.X), 150, 1)
	pages = []*heldPage{2: {visible: true, moving: true, progress: 0.5}}
	tu.Near(t, "halfway from there to the third", float64(after(w, 500*ms).Min.X), 375, 1)
}

func TestAKeyThatIsNotEqualToItselfIsNotKept(t *testing.T) {
	type key struct {
		number float64
		photo  *[64]byte
	}
	var glides glide.Keyed[key]
	k := key{math.NaN(), new([64]byte)}
	photo := weak.Make(k.photo)
	w := show(func(gtx layout.Context) { glides.Layout(gtx, k, linear, square("it", 100)) })
	k = key{}
	for range 3 {
		w.Frame()
	}
	runtime.GC()
	tu.Equal(t, "freed", photo.Value() == nil, true)
	runtime.KeepAlive(w)
}

func TestResizeAnimatesOnlyWhatItsConstraintsLeaveFree(t *testing.T) {
	var r glide.Resize
	var size image.Point
	side := 100
	w := show(func(gtx layout.Context) {
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = side, side
		size = r.Layout(gtx, linear, square("it", side)).Size
	})
	side = 300
	after(w, 500*ms)
	tu.Equal(t, "size halfway", size, image.Pt(300, 200))
}
