//go:build linux

package browser

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// intercept returns the address of a copy of a site in which each request for
// main.wasm goes to wasm first. That reports whether to pass the request on.
func intercept(t *testing.T, address string, wasm func(http.ResponseWriter, *http.Request) bool) string {
	site, err := url.Parse(address)
	tu.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(site)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/main.wasm" || wasm(w, r) {
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestMessages(t *testing.T) {
	address := serve(t, "./internal/e2e/testdata/controls")

	t.Run("while it loads", func(t *testing.T) {
		arrive := make(chan struct{})
		slow := intercept(t, address, func(_ http.ResponseWriter, r *http.Request) bool {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
			return true
		})
		b := newTab(t)
		b.do(chromedp.Navigate(slow))
		b.waitForMessage("Loading")
		close(arrive)
		b.waitFor(message, "")
		tu.Equal(t, "a frame is drawn by then", b.evaluate("typeof state"), "object")
	})

	for name, c := range map[string]struct {
		status     int
		body, want string
	}{
		"the wasm is missing":   {http.StatusNotFound, "", "answered 404"},
		"the wasm is cut short": {http.StatusOK, "\x00asm\x01\x00\x00\x00\x01\x7f", "could not be loaded"},
	} {
		t.Run(name, func(t *testing.T) {
			broken := intercept(t, address, func(w http.ResponseWriter, _ *http.Request) bool {
				w.Header().Set("Content-Type", "application/wasm")
				w.WriteHeader(c.status)
				_, _ = w.Write([]byte(c.body))
				return false
			})
			b := newTab(t)
			b.do(chromedp.Navigate(broken))
			b.waitForMessage(c.want)
		})
	}

	for name, c := range map[string]struct{ script, want string }{
		"no WebAssembly":          {`delete globalThis.WebAssembly`, "needs WebAssembly"},
		"WebGL is too limited":    {`WebGL2RenderingContext.prototype.getExtension = () => null`, "needs WebGL"},
		"the program has a panic": {`history.pushState = () => { throw new Error("made to fail") }`, "has stopped"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			b.beforeLoad(c.script)
			b.do(chromedp.Navigate(address))
			b.waitForMessage(c.want)
		})
	}

	t.Run("no WebGL", func(t *testing.T) {
		b := newTab(t, chromedp.Flag("disable-3d-apis", true))
		b.do(chromedp.Navigate(address))
		b.waitForMessage("needs WebGL")
	})

	t.Run("WebGL is lost and restored", func(t *testing.T) {
		b := newTab(t)
		b.open(address)
		b.evaluate(`(gpu = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"), gpu.loseContext())`)
		b.waitForMessage("taken WebGL away")
		b.evaluate("gpu.restoreContext()")
		b.waitFor(message, "")
		b.do(chromedp.MouseClickXY(150, firstY))
		b.waitFor("state.heard", "first ")
	})
}
