package inbox

import (
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"github.com/brio-anim/brio/gioanim/shape"
	"github.com/brio-anim/brio/gioexample/ui"
)

// mailIcons are shapes, not images, so they stay sharp while they turn, grow and morph.
var mailIcons = struct {
	menu, back, refresh, clock, alphabet, grip, archive, reply, send, inbox, read shape.Shape
}{
	menu:     shape.Must(shape.ParseIconVG(icons.NavigationMenu)),
	back:     shape.Must(shape.ParseIconVG(icons.NavigationArrowBack)),
	refresh:  shape.Must(shape.ParseIconVG(icons.NavigationRefresh)),
	clock:    shape.Must(shape.ParseIconVG(icons.ActionSchedule)),
	alphabet: shape.Must(shape.ParseIconVG(icons.AVSortByAlpha)),
	grip:     shape.Must(shape.ParseIconVG(icons.EditorDragHandle)),
	archive:  shape.Must(shape.ParseIconVG(icons.ContentArchive)),
	reply:    shape.Must(shape.ParseIconVG(icons.ContentReply)),
	send:     shape.Must(shape.ParseIconVG(icons.ContentSend)),
	inbox:    shape.Must(shape.ParseIconVG(icons.ContentInbox)),
	read:     shape.Must(shape.ParseIconVG(icons.ActionDoneAll)),
}

func mailIcon(s shape.Shape, size unit.Dp, c color.NRGBA) layout.Widget {
	return func(gtx C) D {
		gtx.Constraints.Min = image.Point{}
		return s.Fill(gtx, size, c)
	}
}

func roundButton(b *ui.Button, name string, fill color.NRGBA, icon layout.Widget) layout.Widget {
	return b.Shaped(fill, 20, ui.Described(name, ui.Pad(9, 9, icon)))
}

func iconAndLabel(icon shape.Shape, c color.NRGBA, label string) layout.Widget {
	return ui.Pad(10, 14, ui.Row(10, layout.Rigid(mailIcon(icon, 20, c)), layout.Rigid(ui.Strong.WithColor(c).Text(label))))
}

// screen is a page of the stack. It centres w, and keeps its lines short enough to read.
func screen(w layout.Widget) layout.Widget {
	return ui.Surface(ui.Paper, 0, func(gtx C) D { return layout.N.Layout(gtx, ui.MaxWidth(720, w)) })
}

// elevated puts a shadow under a widget. Gio has no blur, so it is a stack of faint outlines.
func elevated(height, radius unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx C) D {
		macro := op.Record(gtx.Ops)
		dims := w(gtx)
		content := macro.Stop()
		layers := min(int(height), 8)
		for i := range layers {
			spread := height * unit.Dp(i+1) / unit.Dp(layers)
			outline := image.Rectangle{Max: dims.Size}.Inset(-gtx.Dp(spread * 0.75)).Add(image.Pt(0, gtx.Dp(spread*0.4)))
			ui.RoundRect(gtx, ui.Faded(ui.Ink, 0.06*(1-float32(i)/float32(layers))), outline, radius+spread)
		}
		content.Add(gtx.Ops)
		return dims
	}
}
