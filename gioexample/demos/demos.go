// Package demos holds the gallery's demos, one to a file. Each needs only brio's
// exported API and kit.go, so the two files together build in any program.
package demos

import (
	"embed"

	"gioui.org/layout"
)

//go:embed *.go
var files embed.FS

// Demo is one capability of brio at work.
type Demo struct {
	Title string
	// Hint says what to try.
	Hint string
	// File is the name of its source.
	File string
	// Layout fills the size that it is given, which is [Height] high.
	Layout layout.Widget
}

// Height is the room that a demo needs, in dp.
const Height = 300

// KitFile is the source of the helpers that all demos share.
const KitFile = "kit.go"

// Source returns the text of a Demo's File, or of KitFile.
func Source(file string) string {
	text, err := files.ReadFile(file)
	if err != nil {
		panic(err) // The files are compiled in.
	}
	return string(text)
}

// All returns a fresh set of the demos, in the gallery's order.
func All() []Demo {
	return []Demo{
		{"Springs", "Tap anywhere. Tap again before the ball lands.", "spring.go", new(springDemo).Layout},
		{"Tweens", "Press Run, and again halfway.", "tween.go", new(tweenDemo).Layout},
		{"Values", "Press Change: a size, a radius, a colour and a number move together.", "value.go", new(valueDemo).Layout},
		{"Streams", "Move the pointer over the rings, or slide a finger across them.", "stream.go", new(streamDemo).Layout},
		{"Transform", "Fan the cards out, and gather them in mid-flight.", "transform.go", new(transformDemo).Layout},
		{"Presence", "Hide the card, and bring it back while it is leaving.", "presence.go", new(presenceDemo).Layout},
		{"Switch", "Count up and down as fast as you can.", "switch.go", new(switchDemo).Layout},
		{"Resize", "Change the content. Nobody tells the panel its size.", "resize.go", new(resizeDemo).Layout},
		{"List", "Add, remove and flip, without waiting for the rows.", "list.go", new(listDemo).Layout},
		{"Reordering", "Drag a row by its handle. Or Tab to one, and use Space and the arrows.", "reorder.go", new(reorderDemo).Layout},
		{"Board", "Drag a card to the other column. Or Tab to one, and use Space and the arrows.", "board.go", new(boardDemo).Layout},
		{"Grid", "Shuffle the cells, and change the columns while they move.", "grid.go", new(gridDemo).Layout},
		{"Glide", "Rearrange a plain row into a plain column, and back in mid-flight.", "glide.go", new(glideDemo).Layout},
		{"Shared elements", "Open a planet, and go back before it has landed.", "shared.go", new(sharedDemo).Layout},
		{"Overlays", "Open each. Escape, or a press outside, closes it.", "dialog.go", new(dialogDemo).Layout},
		{"Stack of pages", "Go deeper, and then swipe back from the left edge.", "stack.go", new(stackDemo).Layout},
		{"Held transition", "Drag the card slowly to the right. Hold it, take it back, or let go.", "held.go", new(heldDemo).Layout},
		{"Drag", "Throw the tile at a corner, and catch it on the way.", "drag.go", new(dragDemo).Layout},
		{"Pager", "Swipe sideways. A flick turns one page, however hard it is.", "pager.go", new(pagerDemo).Layout},
		{"Zoom", "Pinch or double-tap, and then drag.", "zoom.go", new(zoomDemo).Layout},
		{"Pull to refresh", "Pull the list down, and let go.", "refresh.go", new(refreshDemo).Layout},
		{"Collapsing header", "Scroll the list. The header gives way first.", "header.go", new(headerDemo).Layout},
		{"Sheet with a list", "Swipe the sheet up and keep going. Then swipe all the way back.", "sheet.go", new(sheetDemo).Layout},
		{"Trim", "Erase the mark, and draw it again.", "trim.go", new(trimDemo).Layout},
		{"Morph", "Ask for the next shape before this one has formed.", "morph.go", new(morphDemo).Layout},
		{"Motions as text", "Type 1s ease-out-bounce, or paste a CSS transition. Then try it.", "parsemotion.go", new(parseDemo).Layout},
		{"Design tokens", "Compare two motions that come from a token file.", "tokens.go", new(tokensDemo).Layout},
		{"Reduced motion", "Toggle the cards: one transition, under three settings.", "reduced.go", new(reducedDemo).Layout},
		{"Timelines", "Turn the wave round at any moment.", "timeline.go", new(timelineDemo).Layout},
		{"Clocks", "Count down, then press Stall below. It still ends on time.", "clocks.go", new(clocksDemo).Layout},
		{"Your own physics", "Spin the wheel, then press Stall below. It carries on from where it was.", "stepper.go", new(stepperDemo).Layout},
	}
}
