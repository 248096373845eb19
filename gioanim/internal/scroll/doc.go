// Package scroll is the viewport of every list: which rows are in view, and what moves them.
//
//   - A [Viewport] lays out in three steps: Begin, Fill and Draw. Lengths are pixels along
//     the list, and a row's place counts from the view's start.
//   - Its window is the rows that are laid out: those in view, and a hidden one at each end.
//   - Its axis moves as a finger does, from any origin, and the rows follow it as far as its
//     limits. The rest is shown as a stretch. A limit is not known until that end has been laid out.
//   - One activity moves it at a time: a drag, a fling, the steps of a wheel or keys, or a seek to an item.
//
// A fling is decided in member.go, and the way to an item in seek.go.
package scroll
