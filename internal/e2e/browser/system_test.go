//go:build linux

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// The program is at rest, so it repaints only if the Watcher wakes it.
func TestReducedMotionFollowsTheBrowser(t *testing.T) {
	address := serve(t, "./internal/e2e/testdata/reduced")
	b := newTab(t)
	b.preferMotion("reduce")
	b.do(chromedp.Navigate(address))
	b.waitForColor("reduced motion", red)
	tu.Equal(t, "known from the start", get(b, chromedp.Evaluate[string]("atStart")), "true <nil>")
	b.preferMotion("no-preference")
	b.waitForColor("full motion", blue)
	b.preferMotion("reduce")
	b.waitForColor("reduced motion again", red)
	tu.Equal(t, "wakes", get(b, chromedp.Evaluate[int]("wakes")), 2)

	// A listener that is added later hears of a change later.
	get(b, chromedp.Evaluate[bool](`stopWatching(); query = matchMedia("(prefers-reduced-motion)"); query.onchange = () => heard = true; heard = false`))
	b.preferMotion("no-preference")
	process.WaitUntil(t, "the page has heard the change", func() bool { return get(b, chromedp.Evaluate[bool]("heard")) })
	tu.Equal(t, "wakes after Stop", get(b, chromedp.Evaluate[int]("wakes")), 2)
}
