package docs

import (
	"testing"

	"gioui.org/widget/material"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestANewNoteGoesFirst(t *testing.T) {
	n := notes{theme: material.NewTheme()}
	w := screen(func(gtx C) { n.Layout(gtx) })
	for range 2 {
		add, _ := w.Find("Add")
		w.Click(add)
		w.RunUntilIdle(t)
	}
	tu.Equal(t, "the newer is above the older", boundsOf(w, "Note 2").Min.Y < boundsOf(w, "Note 1").Min.Y, true)
}
