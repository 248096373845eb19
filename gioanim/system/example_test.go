package system_test

import (
	"fmt"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/system"
)

func ExampleWatch() {
	invalidate := func() {} // In a program, this is the app.Window's Invalidate.
	watcher := system.Watch(invalidate)
	defer watcher.Stop()

	// In each frame:
	var scene gioanim.Scene
	scene.ReducedMotion = watcher.ReducedMotion()
	fmt.Println("reduced:", scene.ReducedMotion, "unsure because:", watcher.Err())
}
