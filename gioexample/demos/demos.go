// Package demos holds the gallery's demos, one to a file. Each needs only brio's exported
// API and the kit of plain Gio helpers, so [Demo.Program] can make a whole program of it.
package demos

import (
	"embed"
	"strings"
)

//go:embed *.go
var files embed.FS

const (
	// Height is the room that a demo needs, in dp.
	Height = 300
	// ControlsHeight is the part of it that a demo's buttons take, at the bottom.
	ControlsHeight = 56
)

// Demo is one capability of brio at work.
type Demo struct {
	Title string
	// Hint says what to try.
	Hint string
	// File is the name of its source.
	File   string
	widget interface{ Layout(C) D }
}

// Layout fills the size that it is given, which is [Height] high.
func (d Demo) Layout(gtx C) D { return d.widget.Layout(gtx) }

// Source returns the text of the demo's File.
func (d Demo) Source() string { return read(d.File) }

func read(file string) string {
	text, err := files.ReadFile(file)
	if err != nil {
		panic(err) // The files are compiled in.
	}
	// Git on Windows may have checked the file out with carriage returns.
	return strings.ReplaceAll(string(text), "\r", "")
}

// Group is the demos of one subject.
type Group struct {
	Title string
	// Cover is a second copy of one of the demos, and Play presses its button.
	Cover func(C) D
	Play  func()
	Demos []Demo
}

// Groups returns a fresh set of the demos, in the gallery's order.
func Groups() []Group {
	fan, glide, grid := new(transformDemo), new(glideDemo), new(gridDemo)
	carousel, star, wheel := new(carouselDemo), new(lottieDemo), new(stepperDemo)
	replay := func() {
		if !star.player.Playing() {
			star.play.Click()
		}
	}
	return []Group{
		{"Values and springs", fan.Layout, fan.fan.Click, []Demo{
			{"Springs", "Tap anywhere, or use the arrows. Do it again before the ball lands.", "spring.go", new(springDemo)},
			{"Tweens", "Press Run, and again halfway.", "tween.go", new(tweenDemo)},
			{"Values", "Press Change: a size, a radius, a colour and a number move together.", "value.go", new(valueDemo)},
			{"Streams", "Move the pointer or a finger over the rings, or use the arrows.", "stream.go", new(streamDemo)},
			{"Transform", "Fan the cards out, and gather them in mid-flight.", "transform.go", new(transformDemo)},
			{"Motions as text", "Type 1s ease-out-bounce, or paste a CSS transition. Then try it.", "parsemotion.go", new(parseDemo)},
			{"Design tokens", "Compare two motions that come from a token file.", "tokens.go", new(tokensDemo)},
		}},
		{"Transitions", glide.Layout, glide.stack.Click, []Demo{
			{"Glide", "Rearrange a plain row into a plain column, and back in mid-flight.", "glide.go", new(glideDemo)},
			{"Presence", "Hide the card, and bring it back while it is leaving.", "presence.go", new(presenceDemo)},
			{"Switch", "Count up and down as fast as you can.", "switch.go", new(switchDemo)},
			{"Resize", "Change the content. Nobody tells the panel its size.", "resize.go", new(resizeDemo)},
			{"Shared elements", "Open a planet, and go back before it has landed.", "shared.go", new(sharedDemo)},
			{"Overlays", "Open each. Escape, or a press outside, closes it.", "dialog.go", new(dialogDemo)},
			{"Popover menu", "Open the menu, and choose a planet by the pointer or the arrows.", "menu.go", new(menuDemo)},
			{"Stack of pages", "Go deeper, and then swipe back from the left edge.", "stack.go", new(stackDemo)},
		}},
		{"Icons and Lottie", star.Layout, replay, []Demo{
			{"Lottie", "Play the file, and turn it round at any moment.", "lottie.go", new(lottieDemo)},
			{"SVG icons", "Turn one file of many colours into another.", "icon.go", new(iconDemo)},
			{"Your own file", "Copy the text of an SVG or a Lottie file, and paste it here.", "yourfile.go", new(fileDemo)},
			{"Morph", "Ask for the next shape before this one has formed.", "morph.go", new(morphDemo)},
			{"Trim", "Erase the mark, and draw it again.", "trim.go", new(trimDemo)},
		}},
		{"Gestures", carousel.Layout, carousel.next.Click, []Demo{
			{"Carousel", "Swipe either way. It has no end.", "carousel.go", new(carouselDemo)},
			{"Drag", "Throw the tile at a corner, and catch it on the way. The arrows send it too.", "drag.go", new(dragDemo)},
			{"Pager", "Swipe sideways. A flick turns one page, however hard it is.", "pager.go", new(pagerDemo)},
			{"Zoom", "Pinch or double-tap, and then drag.", "zoom.go", new(zoomDemo)},
			{"Held transition", "Drag the card slowly to the right. Hold it, take it back, or let go.", "held.go", new(heldDemo)},
			{"Collapsing header", "Scroll the list, or use the arrows. The header gives way first.", "header.go", new(headerDemo)},
			{"Sheet with a list", "Swipe the sheet up and keep going, then all the way back. Or use the arrows.", "sheet.go", new(sheetDemo)},
		}},
		{"Lists and grids", grid.Layout, grid.shuffle.Click, []Demo{
			{"List", "Add, remove and flip, without waiting for the rows.", "list.go", new(listDemo)},
			{"Grid", "Shuffle the cells, and change the columns while they move.", "grid.go", new(gridDemo)},
			{"Sticky headers", "Scroll by the list, its scrollbar or the arrows.", "sticky.go", new(stickyDemo)},
			{"Reordering", "Drag a row by its handle. Or Tab to one, and use Space and the arrows.", "reorder.go", new(reorderDemo)},
			{"Board", "Drag a card to the other column. Or Tab to one, and use Space and the arrows.", "board.go", new(boardDemo)},
			{"Pull to refresh", "Pull the list down, and let go.", "refresh.go", new(refreshDemo)},
		}},
		{"Time and physics", wheel.Layout, wheel.spin.Click, []Demo{
			{"Your own physics", "Spin the wheel, then press Stall below. It carries on from where it was.", "stepper.go", new(stepperDemo)},
			{"Timelines", "Turn the wave round at any moment.", "timeline.go", new(timelineDemo)},
			{"Clocks", "Count down, then press Stall below. It still ends on time.", "clocks.go", new(clocksDemo)},
			{"Reduced motion", "Toggle the cards: one transition, under three settings.", "reduced.go", new(reducedDemo)},
		}},
	}
}
