//go:build linux

package browser

import (
	"image/color"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheShowcasePaints(t *testing.T) {
	address := serve(t, "./gioexample")
	b := newTab(t)
	b.do(chromedp.Navigate(address))
	b.waitForColor("the showcase's indigo", color.NRGBA{R: 0x40, G: 0x40, B: 0xd0})
}
