// Package glide takes widgets smoothly to wherever layout puts them.
//
//   - A [Region] lays out content once, finds the Glides in it with a probe, and then
//     decides where each is drawn. A scene has one at its root.
//   - An instance is one call of [Glide.Layout]. It records the widget, and leaves a slot for it.
//   - A space is a container that matters to the Glides in it. An anchor is a space whose
//     own movement they ignore: a row, a [Page], or another Glide.
//   - A Glide's home is the instance that it belongs at. Its natural size is the one
//     that its widget has there at rest.
//   - A flight is a Glide's way between its instances in two pages, which are its ends. A
//     scrubbed flight goes by the progress of pages that a finger holds, not by its own motion.
//
// A size is decided during layout, in glide.go. A place is decided after it, in state.go.
// A [Resize] is the size alone.
package glide
