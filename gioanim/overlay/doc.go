// Package overlay shows a body above a page: a [Dialog], a [Sheet] or a [Popover].
//
//	var dialog overlay.Dialog // kept between frames
//
//	if button.Clicked(gtx) {
//		dialog.Open = true
//	}
//	dialog.Layout(gtx, page, body)
//
// The program sets Open, and a dismissal clears it: Escape, Back or a press outside the body.
// Overlays bring motion, gestures and focus. They draw nothing but a scrim, so the body paints its own background.
//
// An overlay is modal unless it is Modeless. It then takes the focus, and Tab stays in its body.
// Overlays nest in any order, in each other's pages and bodies: the one that was opened last is on top.
// Use them inside a gioanim.Scene.
package overlay
