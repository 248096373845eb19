package pages

import (
	"fmt"
	"image"
	"slices"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioexample/demos"
	"github.com/brio-anim/brio/gioexample/ui"
)

// show counts the beats to which the first screen moves by itself. It ends, so that the window can rest.
type show struct {
	loop  gioanim.Loop
	phase float32
	// beats is how many have passed, and began is how many had when the show last began.
	beats, began int
}

const (
	beatLength = 280 * ms
	// A bar has a beat for each cover.
	barBeats  = 6
	showBeats = 5 * barBeats
)

// update returns the number of the latest beat, and whether it came in this frame. With reduced motion none comes.
func (s *show) update(gtx C) (beat int, isNew bool) {
	if s.beats < s.began+showBeats {
		// A beat that is missed, in a stall or out of view, is not made up for.
		phase := s.loop.Phase(gtx, barBeats*beatLength, beatLength)
		isNew = phase != s.phase && !gioanim.ReducedMotion(gtx)
		if s.phase = phase; isNew {
			s.beats++
		}
	}
	return max(0, s.beats-1), isNew
}

func (s *show) restart() { s.began = s.beats }

// cover is a link to a group, with one of the group's demos at work on it.
type cover struct {
	demos.Group
	link *ui.Button
	// noticed is set while the pointer or the focus is on it.
	noticed bool
}

// coverGrid sets the covers in rows of three, or of two on a phone.
func coverGrid(covers []*cover) layout.Widget {
	return func(gtx C) D {
		columns, gap, height := 3, unit.Dp(12), unit.Dp(118)
		if ui.IsNarrow(gtx) {
			columns, gap, height = 2, 10, 104
		}
		var rows []layout.FlexChild
		for some := range slices.Chunk(covers, columns) {
			cells := slices.Repeat([]layout.FlexChild{ui.Grow(ui.Blank)}, columns)
			for i, c := range some {
				cells[i] = ui.Grow(c.widget(height))
			}
			rows = append(rows, layout.Rigid(ui.Row(gap, cells...)))
		}
		return ui.Column(gap, rows...)(gtx)
	}
}

func (c *cover) widget(height unit.Dp) layout.Widget {
	return func(gtx C) D {
		noticed := c.link.Hovered() || gtx.Focused(&c.link.Clickable)
		if noticed && !c.noticed && !gioanim.ReducedMotion(gtx) {
			c.Play()
		}
		c.noticed = noticed
		caption := ui.Pad(7, 10, ui.Small.Text(c.Title))
		if gtx.Constraints.Max.X > gtx.Dp(220) {
			count := ui.Caption.Text(fmt.Sprint(len(c.Demos), " demos"))
			caption = ui.Pad(7, 12, ui.Row(4, ui.Grow(ui.Strong.Text(c.Title)), layout.Rigid(count)))
		}
		face := ui.Column(0, layout.Rigid(ui.Described(c.Title+" cover", ui.Canvas(height, c.picture))), layout.Rigid(caption))
		return ui.Outlined(c.link.Shaped(ui.White, 14, ui.Rounded(14, ui.Described("Go to "+c.Title, face))))(gtx)
	}
}

// picture is the demo at a smaller scale, without its buttons and its input.
func (c *cover) picture(gtx C, size f32.Point) {
	const pictureHeight = demos.Height - demos.ControlsHeight
	defer clip.Rect{Max: size.Round()}.Push(gtx.Ops).Pop()
	pointer.CursorPointer.Add(gtx.Ops)
	paint.Fill(gtx.Ops, ui.Mist)
	scale := size.Y / pictureHeight
	gtx = gtx.Disabled()
	gtx.Metric = unit.Metric{PxPerDp: scale, PxPerSp: scale}
	gtx.Constraints = layout.Exact(image.Pt(int(size.X), gtx.Dp(demos.Height)))
	c.Cover(gtx)
}
