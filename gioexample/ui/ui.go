// Package ui is the showcase's look: its colours and text styles, helpers for layout
// and drawing, and animated controls. It knows nothing of the pages that use it.
//
// Most helpers take a layout.Widget and return another, so a screen is one nested
// expression. A control keeps its state in a struct, and has methods that return its widget.
package ui

import (
	"time"

	"gioui.org/layout"
)

type (
	// C is what every widget takes.
	C = layout.Context
	// D is what every widget returns.
	D = layout.Dimensions
)

const ms = time.Millisecond
