package keyed

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/internal/draw"
	"github.com/brio-anim/brio/gioanim/internal/scroll"
	tu "github.com/brio-anim/brio/internal/testutil"
)

const ms = time.Millisecond

// board is a view of numbers in rows of 40 px, which are their own keys.
type board struct {
	View[int, int]
	animtest.Window
	options Options
	items   []int
}

// newBoard shows a list, or a grid if there are columns. around runs each frame's layouts.
func newBoard(columns int, around func(gtx layout.Context, lay layout.Widget)) *board {
	b := &board{Window: animtest.Window{Size: image.Pt(300, 200)}}
	b.options = Options{Viewport: new(scroll.Viewport), Lines: &layout.List{Axis: layout.Vertical}, Columns: columns}
	for i := range 30 {
		b.items = append(b.items, i)
	}
	row := func(gtx layout.Context, item int) layout.Dimensions {
		size := image.Pt(gtx.Constraints.Max.X, 40)
		defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
		semantic.DescriptionOp(strconv.Itoa(item)).Add(gtx.Ops)
		return layout.Dimensions{Size: size}
	}
	b.Show(func(gtx layout.Context) layout.Dimensions {
		around(gtx, func(gtx layout.Context) layout.Dimensions {
			return b.Layout(gtx, &b.options, Items[int, int]{Slice: b.items, Key: func(item int) int { return item }, Layout: row})
		})
		return layout.Dimensions{Size: gtx.Constraints.Max}
	})
	return b
}

func once(gtx layout.Context, lay layout.Widget) { lay(gtx) }

// picture returns where each item is drawn.
func (b *board) picture() (text string) {
	for item := range 60 {
		if bounds, ok := b.Bounds(strconv.Itoa(item)); ok {
			text += fmt.Sprint(item, bounds, " ")
		}
	}
	return text
}

func TestALayoutAtAnotherSizeIsTakenBack(t *testing.T) {
	measure := func(gtx layout.Context, lay layout.Widget) {
		gtx.Constraints = layout.Exact(image.Pt(200, 2000))
		draw.Record(gtx, lay)
	}
	for name, around := range map[string]func(layout.Context, layout.Widget){
		"sized first":         func(gtx layout.Context, lay layout.Widget) { measure(gtx, lay); lay(gtx) },
		"measured first":      func(gtx layout.Context, lay layout.Widget) { measure(gtx.Disabled(), lay); lay(gtx) },
		"measured afterwards": func(gtx layout.Context, lay layout.Widget) { lay(gtx); measure(gtx.Disabled(), lay) },
	} {
		for _, columns := range []int{0, 3} {
			plain, rehearsed := newBoard(columns, once), newBoard(columns, around)
			random := rand.New(rand.NewPCG(7, 8))
			for step := range 20 {
				from, to := random.IntN(12), random.IntN(12)
				for _, b := range []*board{plain, rehearsed} {
					switch item := b.items[from]; step % 4 {
					case 0:
						b.items = slices.Delete(b.items, from, from+1)
					case 1:
						b.items = slices.Insert(b.items, to, 30+step)
					case 2:
						b.items = slices.Insert(slices.Delete(b.items, from, from+1), to, item)
					case 3:
						b.ScrollBy(b.options.Lines, 0.5)
					}
					b.Frame()
					b.Run(50 * ms)
				}
				tu.Equal(t, fmt.Sprintf("%s, %d columns, step %d", name, columns, step), rehearsed.picture(), plain.picture())
			}
		}
	}
}

func TestOnlyAnEditAboveTheViewMakesTheOffsetAnEstimate(t *testing.T) {
	for at, wantExact := range map[int]bool{0: false, 8: true} {
		b := newBoard(0, once)
		for range 6 {
			b.ScrollBy(b.options.Lines, 1)
			b.Frame()
		}
		b.items = slices.Insert(b.items, at, 30)
		b.Frame()
		_, exact := b.options.Viewport.Offset()
		tu.Equal(t, fmt.Sprint("exact after an insertion at ", at), exact, wantExact)
	}
}

func TestColumnsShareOutEveryPixel(t *testing.T) {
	o := Options{Lines: &layout.List{Gap: 5}}
	for o.Columns = 1; o.Columns < 8; o.Columns++ {
		edge := 0
		for i := range o.Columns {
			box := o.column(o.Columns+i, 301)
			tu.Equal(t, "left edge", box.Cross, edge)
			tu.Near(t, "width", float64(box.Breadth), 306/float64(o.Columns)-5, 1)
			edge += box.Breadth + 5
		}
		tu.Equal(t, "right edge", edge-5, 301)
	}
}

func TestALiftedRowIsShownAsIfItHadBeenMoved(t *testing.T) {
	for from := range 5 {
		for to := range 5 {
			o := reorder[int]{from: from, to: to}
			for i, want := range slices.Insert(slices.Delete([]int{0, 1, 2, 3, 4}, from, from+1), to, from) {
				tu.Equal(t, fmt.Sprintf("%d to %d: item at %d", from, to, i), o.source(i), want)
			}
		}
	}
}
