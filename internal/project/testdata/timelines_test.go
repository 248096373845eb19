package docs

import (
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheToastWaitsToBeDismissed(t *testing.T) {
	var shown toast
	tu.NoError(t, shown.build())
	now := time.Now()
	play := func() (gone bool) {
		for range 100 {
			now = now.Add(10 * ms)
			gone = shown.update(now) || gone
		}
		return gone
	}
	tu.Equal(t, "waiting", !play() && shown.y == 0, true)
	shown.dismiss(now)
	tu.Equal(t, "gone", play() && shown.y == 80, true)
}
