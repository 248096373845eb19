// Package system follows the system's setting for reduced motion.
//
//	watcher := system.Watch(window.Invalidate)      // Once.
//	scene.ReducedMotion = watcher.ReducedMotion()   // In each frame.
//
// On Linux it asks the desktop portal, on the web the browser, and on Windows
// the setting "Animation effects". Elsewhere it can't tell.
package system

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
)

// ErrPending is what [Watcher.Err] returns until the system has answered.
var ErrPending = errors.New("system: the setting has not been read yet")

// Watcher holds the latest that the system has said. Its methods never block,
// and any goroutine may call them. The zero Watcher watches nothing.
type Watcher struct {
	latest atomic.Pointer[reading]
	stop   context.CancelFunc
}

type reading struct {
	reduced bool
	err     error
}

// reporter takes each reading of the setting, or the reason why there is none.
// Each platform's follow function has two: first, for what it knows before it
// returns, and report, for what it learns later, on one goroutine at a time.
type reporter func(reduced bool, err error)

// Watch starts to follow the setting, and returns at once. It calls wake, unless
// that is nil, whenever ReducedMotion or Err has something new to say. The call
// comes from another goroutine and must not block: pass the window's Invalidate.
func Watch(wake func()) *Watcher {
	ctx, stop := context.WithCancel(context.Background())
	w := &Watcher{stop: stop}
	first := func(reduced bool, err error) { w.update(reduced, err) }
	follow(ctx, first, func(reduced bool, err error) {
		if ctx.Err() != nil {
			return
		}
		changed := w.update(reduced, err)
		if changed && wake != nil {
			wake()
		}
	})
	return w
}

func (w *Watcher) update(reduced bool, err error) (changed bool) {
	if err != nil {
		// Someone who needs less motion still does when the portal has crashed.
		reduced, err = w.ReducedMotion(), fmt.Errorf("system: can't tell whether to reduce motion: %w", err)
	}
	changed = reduced != w.ReducedMotion() || fmt.Sprint(err) != fmt.Sprint(w.Err())
	w.latest.Store(&reading{reduced, err})
	return changed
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

// Stop ends the watch and frees what it holds. The last answer stays. Stop does
// not wait, so a change that is being reported at that moment may still arrive.
func (w *Watcher) Stop() {
	if w.stop != nil {
		w.stop()
	}
}
