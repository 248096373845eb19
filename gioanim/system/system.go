// Package system follows the system's setting for reduced motion.
//
// A gioanim.Scene does so by itself. A [Watcher] is for a program that shows the
// setting, wants to know why it can't be told, or wants a frame the moment it changes.
//
// On Linux it asks the desktop portal, on the web the browser, and on Windows
// the setting "Animation effects". Elsewhere it can't tell.
package system

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
)

// ErrPending is what [Watcher.Err] returns until the system has answered.
var ErrPending = errors.New("system: the setting has not been read yet")

// Watcher holds the latest that the system has said. Its methods never block,
// and any goroutine may call them. The zero Watcher watches nothing.
type Watcher struct {
	latest atomic.Pointer[reading]
	wake   func()
}

type reading struct {
	reduced bool
	err     error
}

// reporter takes each reading of the setting, or the reason why there is none.
// Each platform's follow function has two: first, for what it knows before it
// returns, and report, for what it learns later, on one goroutine at a time.
type reporter func(reduced bool, err error)

// process is the one connection to the system. It lasts while there is a Watcher.
var process struct {
	sync.Mutex
	watchers []*Watcher
	latest   *reading
	stop     context.CancelFunc
}

// Watch starts to follow the setting, and returns at once. It calls wake, unless
// that is nil, whenever ReducedMotion or Err has something new to say. The call
// comes from another goroutine and must not block: pass the window's Invalidate.
func Watch(wake func()) *Watcher {
	process.Lock()
	defer process.Unlock()
	if len(process.watchers) == 0 {
		var ctx context.Context
		ctx, process.stop = context.WithCancel(context.Background())
		process.latest = nil
		follow(ctx, func(reduced bool, err error) { update(reduced, err) }, func(reduced bool, err error) {
			for _, w := range report(ctx, reduced, err) {
				w.wake()
			}
		})
	}
	w := &Watcher{wake: wake}
	w.latest.Store(process.latest)
	process.watchers = append(process.watchers, w)
	return w
}

// report gives a reading to the watchers, and returns those to wake.
func report(ctx context.Context, reduced bool, err error) (woken []*Watcher) {
	process.Lock()
	defer process.Unlock()
	if ctx.Err() != nil || !update(reduced, err) {
		return nil
	}
	for _, w := range process.watchers {
		if w.latest.Store(process.latest); w.wake != nil {
			woken = append(woken, w)
		}
	}
	return woken
}

func update(reduced bool, err error) (changed bool) {
	last := process.latest
	if err != nil {
		// Someone who needs less motion still does when the portal has crashed.
		reduced, err = last != nil && last.reduced, fmt.Errorf("system: can't tell whether to reduce motion: %w", err)
	}
	process.latest = &reading{reduced, err}
	return last == nil || reduced != last.reduced || fmt.Sprint(err) != fmt.Sprint(last.err)
}

// ReducedMotion reports whether the user asks for less motion. Where it can't
// tell, it gives the last answer that it had, or false. It does not allocate.
func (w *Watcher) ReducedMotion() bool {
	latest := w.latest.Load()
	return latest != nil && latest.reduced
}

// Err says why the Watcher can't tell, and is nil while it can. On a system
// that it can't ask at all, the error wraps [errors.ErrUnsupported].
func (w *Watcher) Err() error {
	latest := w.latest.Load()
	if latest == nil {
		return ErrPending
	}
	return latest.err
}

// Stop ends the watch. The last answer stays. Stop does not wait, so a change
// that is being reported at that moment may still wake the program.
func (w *Watcher) Stop() {
	process.Lock()
	defer process.Unlock()
	if i := slices.Index(process.watchers, w); i >= 0 {
		if process.watchers = slices.Delete(process.watchers, i, i+1); len(process.watchers) == 0 {
			process.stop()
		}
	}
}
