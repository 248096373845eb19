// Package motions compares motions by what they do, since they hold functions.
package motions

import (
	"fmt"
	"testing"
	"time"

	"gioui.org/layout"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
)

// Same fails unless two motions take a value from 0 to 1000 alike, for two seconds.
func Same(t testing.TB, what string, got, want gioanim.Motion) {
	t.Helper()
	var a, b gioanim.Float
	gtx := layout.Context{Now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	for frame := range 200 {
		tu.Near(t, fmt.Sprintf("%s in frame %d", what, frame), a.From(0).To(gtx, 1000, got), b.From(0).To(gtx, 1000, want), 1e-3)
		gtx.Now = gtx.Now.Add(10 * time.Millisecond)
	}
}
