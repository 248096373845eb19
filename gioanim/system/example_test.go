package system_test

import (
	"fmt"

	"github.com/brio-anim/brio/gioanim/system"
)

func ExampleWatch() {
	invalidate := func() {} // In a program, this is the app.Window's Invalidate.
	watcher := system.Watch(invalidate)
	defer watcher.Stop()

	// In each frame of a page of settings:
	fmt.Println("reduced:", watcher.ReducedMotion(), "unsure because:", watcher.Err())
}
