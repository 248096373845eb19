// Package engine is the time and the motion behind every animation in gioanim.
//
//   - A [Clock] is the time of one scene, and gathers its frame requests.
//   - A [Cursor] turns frames into the deltas of one animation.
//   - A [Course] moves numbers to a target by deltas, as a [Motion] says. A leg is
//     its way to one target, and a stream is targets that follow each other closely.
//   - A [Driver] is a Course with a Cursor. A widget uses it in four steps:
//     Advance, Retarget, read, Request.
//   - A [Rehearsal] takes back a layout that was not drawn.
//   - A [Trail] lags behind a place or a size. It is the one judge of whether a
//     change is a jump, which it smooths, or a step of an animation, which it follows.
package engine
