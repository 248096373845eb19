// Package pages has the showcase's pages other than the inbox. [Gallery] shows each demo
// beside its source. [Curves], [Springs], [Time] and [Timeline] each explain one subject.
//
// A page is a column of cards in a scrollingPage, and is laid out in the program's
// gioanim.Scene. No page knows of another, or of the tabs that lead to it.
package pages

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
