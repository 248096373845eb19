package scrollbar_test

import (
	"fmt"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/animtest"
	"github.com/brio-anim/brio/gioanim/scrollbar"
)

func ExampleNew() {
	scroller, list := gioanim.Scroller{Bar: scrollbar.New(material.NewTheme())}, layout.List{Axis: layout.Vertical}
	w := new(animtest.Window)
	w.Show(func(gtx layout.Context) layout.Dimensions {
		return scroller.Layout(gtx, &list, 100, func(gtx layout.Context, _ int) layout.Dimensions { return layout.Spacer{Height: 60}.Layout(gtx) })
	})
	w.Drag(f32.Pt(795, 30), f32.Pt(795, 700), time.Second) // The thumb, to the bottom.
	w.Run(time.Second)
	fmt.Println(list.Position.First)
	// Output: 90
}
