// Package probe finds out where things were drawn, and changes that after the fact.
//
// Gio places a widget after laying it out, and never says where. So a [Probe] replays
// the recorded operations through an input router of its own, and reads the areas
// that the router saw. A [Mark] is a point in the operations whose place is wanted.
// It is made of two arms: empty areas along the two axes.
//
// A [Slot] is a point in the operations whose content can be chosen later.
//
// Both go beyond what Gio documents, and nothing else in the module does. A slot needs a
// call to follow its Ops through a Reset. A probe needs the router to report empty and
// clipped areas, with IDs that last. [Check] finds out whether those still hold.
package probe
