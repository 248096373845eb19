// Package gioanim animates Gio interfaces: one field and one line for each
// animated property.
//
//	var x gioanim.Float // kept between frames, like any widget state
//
//	offset := x.To(gtx, target, gioanim.Spring(400*time.Millisecond, 0.2))
//
// Everything asks for the frames it needs and for none at rest, moves the same
// at any refresh rate, resumes after a stall, and may be laid out twice in a
// frame. Zero values are ready to use. Like Gio's widgets, none is safe for
// concurrent use.
//
//   - Values: [Float], [Float64], [Dp], [Point], [Rect], [Color] and, for your own types, [Value].
//     [Floats] is a slice of numbers, and [Values] keeps any of these by key.
//     A [Motion] says how they move, and [Transform] draws with them.
//   - Layout: [Presence], [Switch], [Resize] and [Glide], with [Glides], [Anchor] and [Region].
//     A [Rehearsal] lets a widget of your own be laid out twice in a frame, as these can.
//     [Locator] tells where a widget was drawn, [Inert] keeps input from one, and a [Claim] settles which gets Back.
//   - Lists: [List], [Grid] and [Scroller]. A [Board] moves rows between lists.
//   - Gestures: [Drag], [Pager] and [Zoom].
//   - Timelines: [Player].
//   - Clocks: [Now], [Elapsed], [Remaining] and [Loop].
//   - Your own physics: [Stepper].
//
// Dialogs, sheets and popovers are in package overlay, and a stack of pages in package nav.
//
// Put a [Scene] around the window's content. It lets nested widgets share
// gestures, lets Glides move, adds reduced motion, speed, pause and statistics, and
// makes one frame request for everything. All but Glide also work without one.
package gioanim
