// Package engine is the time and the motion behind every animation in gioanim.
//
// A [Clock] is the time of one scene. A [Cursor] turns frames into the deltas of
// one animation. A [Course] moves numbers to a target by deltas, as a [Motion]
// says, and a [Driver] is a Course with a Cursor. A widget uses its Driver in
// four steps: Advance, Retarget, read, Request.
package engine
