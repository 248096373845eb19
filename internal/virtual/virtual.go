// Package virtual says whether a test is at work, so that the machine's own settings are left unread.
package virtual

import "sync/atomic"

var frames atomic.Int32

// Enter starts a virtual frame, on any goroutine.
func Enter() { frames.Add(1) }

// Exit ends one.
func Exit() { frames.Add(-1) }

// Entered reports whether any is under way.
func Entered() bool { return frames.Load() > 0 }
