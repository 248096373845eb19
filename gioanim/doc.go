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
//   - Values: [Float], [Dp], [Point], [Color] and, for your own types, [Value].
//     A [Motion] says how they move, and [Transform] draws with them.
//   - Widgets: [Presence], [Switch], [Resize], [List], [Scroller] and [Drag].
//   - Layout itself: [Glide], with [Glides], [Anchor] and [Region].
//   - Timelines: [Player].
//   - Clocks: [Now], [Elapsed], [Remaining] and [Loop].
//   - Your own physics: [Stepper].
//
// All but Glide work alone. A [Scene] around the window's content adds reduced motion,
// speed, pause and statistics, and makes one frame request for everything.
package gioanim
