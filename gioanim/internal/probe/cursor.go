package probe

import (
	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/pointer"
	"gioui.org/op"
)

// CursorAt returns the cursor that a mouse would have at a point of a recording. It allocates.
func CursorAt(recording op.CallOp, at f32.Point) pointer.Cursor {
	var (
		ops    op.Ops
		router input.Router
	)
	recording.Add(&ops)
	router.Frame(&ops)
	router.Queue(pointer.Event{Kind: pointer.Move, Source: pointer.Mouse, Position: at})
	return router.Cursor()
}
