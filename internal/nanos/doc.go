// Package nanos works with durations in whole nanoseconds.
//
// Its arithmetic saturates: a result that would overflow is [Max] or [Min], so
// Max can stand for "never".
//
// A delta is the time between two frames. [Clamp] limits it, so that nothing
// jumps after a stall. Real time, from [Real], is not limited, and includes time
// for which the machine was suspended.
//
// To look ahead is to find when a function of time next changes, so that a
// window can sleep until then. [LookAhead] samples the function, and [Search] bisects.
package nanos
