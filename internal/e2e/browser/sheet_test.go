//go:build linux

package browser

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

func TestOneFingerMovesASheetAndItsList(t *testing.T) {
	address := serve(t, "./internal/e2e/testdata/sheet")
	b := newTab(t)
	_, err := chromedp.Call(b.ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	tu.NoError(t, err)
	b.do(chromedp.Navigate(address))
	reach := func(state string) {
		t.Helper()
		process.WaitUntil(t, state, func() bool { return get(b, chromedp.Evaluate[string]("document.title")) == state })
	}
	finger := func(kind input.DispatchTouchEventType, ys ...float64) {
		t.Helper()
		points := []*input.TouchPoint{}
		for _, y := range ys {
			points = append(points, &input.TouchPoint{X: 200, Y: y})
		}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
		tu.NoError(t, err)
	}
	reach("sheet 300.0 list 0")
	finger("touchStart", 600)
	finger("touchMove", 500)
	reach("sheet 200.0 list 0")
	finger("touchMove", 150)
	reach("sheet 0.0 list 150")
	finger("touchMove", 380)
	reach("sheet 80.0 list 0")
	finger("touchCancel")
	reach("sheet 300.0 list 0")
}
