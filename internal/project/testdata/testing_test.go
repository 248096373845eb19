package docs

import (
	"bytes"
	"testing"

	"gioui.org/layout"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestGesturesAndPictures(t *testing.T) {
	list := layout.List{Axis: layout.Vertical}
	gestures(t, screen(func(gtx C) { list.Layout(gtx, 1000, numbered) }))
	tu.Equal(t, "scrolled", list.Position.First > 2, true)

	var gif, png bytes.Buffer
	tu.NoError(t, pictures(&gif, &png, new(drawer).Layout))
	tu.Equal(t, "formats", string(gif.Bytes()[:3])+string(png.Bytes()[1:4]), "GIFPNG")
}
