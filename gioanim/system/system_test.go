package system_test

import (
	"testing"

	"github.com/brio-anim/brio/gioanim/system"
	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheZeroWatcherCannotTell(t *testing.T) {
	var w system.Watcher
	w.Stop()
	tu.Equal(t, "reduced", w.ReducedMotion(), false)
	tu.Equal(t, "the error", w.Err(), system.ErrPending)
}
