// Package tween holds animations that are pure functions of elapsed time. They
// take the time since their start, never a delta, so they can be sampled at any
// time and in any order.
//
//   - [Timing] turns elapsed time into progress.
//   - [Float] and [Value] go from one state to another, and [Keyframes] through many.
//   - [Timeline] arranges those as [Clip] values, and [Player] plays it.
//   - [Path] is a route to travel at constant speed.
//   - [Stopwatch], [Phase], [Cycles] and [UntilCycle] serve clock-like animation,
//     which must catch up after a stall.
//
// Gio programs that animate toward changing targets want package gioanim.
package tween
