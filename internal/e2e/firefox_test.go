//go:build linux && e2e && platforms

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

// reportFrames is a script that writes a line to Firefox's output for each frame that is drawn with WebGL.
const reportFrames = `{
	const gl = WebGL2RenderingContext.prototype, draw = gl.drawArrays;
	let drawing = false;
	gl.drawArrays = function (...args) {
		if (!drawing) queueMicrotask(() => { drawing = false; dump("frame\n") });
		drawing = true;
		draw.apply(this, args);
	};
}
`

// serve builds a program to wasm, and returns the address on loopback of its page, with reportFrames added.
func serve(t *testing.T, program string) string {
	web := exec.Command(process.Build(t, "internal/cmd/web"), "-package", program)
	web.Dir = process.Root(t)
	site, err := url.Parse(process.NextLine(t, process.Start(t, web)))
	tu.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(site)
	proxy.ModifyResponse = func(r *http.Response) error {
		if r.Request.URL.Path != "/load.js" {
			return nil
		}
		script, err := io.ReadAll(r.Body)
		r.Header.Del("Content-Length")
		r.Body = io.NopCloser(strings.NewReader(reportFrames + string(script)))
		return err
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// Values of GTK's setting gtk-enable-animations, from which Firefox takes prefers-reduced-motion.
const fullMotion, reducedMotion = true, false

// inFirefox opens a page that fills a screen, in a Firefox with a home folder of its own.
func inFirefox(t *testing.T, address string, animations bool) window {
	s, home := newScreen(t), t.TempDir()
	profile, gtk := filepath.Join(home, "profile"), filepath.Join(home, "gtk-3.0")
	tu.NoError(t, os.CopyFS(profile, os.DirFS("testdata/firefox")))
	tu.NoError(t, os.Mkdir(gtk, 0o700))
	tu.NoError(t, os.WriteFile(filepath.Join(gtk, "settings.ini"), fmt.Appendln(nil, "[Settings]\ngtk-enable-animations =", animations), 0o600))
	s.env = append(s.env, "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
		"GNOME_ACCESSIBILITY=0", "NO_AT_BRIDGE=1", "GDK_BACKEND=x11", "MOZ_ENABLE_WAYLAND=0", "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1")
	output := s.start(exec.Command("firefox-esr", "--no-remote", "--profile", profile, "--width", "640", "--height", "480", address))
	w := window{s, matching(`^frame$`, output)}
	process.NextLine(t, w.frames)
	return w
}

// keepsMoving fails unless the window draws on, and its pixels keep changing.
func (w window) keepsMoving() {
	w.t.Helper()
	var last []byte
	for range 10 {
		for range 5 {
			process.NextLine(w.t, w.frames)
		}
		process.WaitUntil(w.t, "the picture changes", func() bool { return !bytes.Equal(w.dump(), last) })
		last = w.dump()
	}
}

func TestFirefox(t *testing.T) {
	t.Run("readme", func(t *testing.T) {
		checkTheReadmesProgram(t, inFirefox(t, serve(t, sourceOf(t, "README.md")), fullMotion))
	})
	t.Run("readme with reduced motion", func(t *testing.T) {
		w := inFirefox(t, serve(t, sourceOf(t, "README.md")), reducedMotion)
		tu.Equal(t, "seen on its way out", w.clickTheBar(100, 500), false)
		tu.Equal(t, "seen on its way back", w.clickTheBar(500, 100), false)
	})
	t.Run("drag", func(t *testing.T) {
		checkTheSheet(t, inFirefox(t, serve(t, "./internal/e2e/testdata/sheet"), fullMotion))
	})
}

func TestFirefoxShowcase(t *testing.T) {
	address := serve(t, "./gioexample")
	t.Run("the gallery moves", func(t *testing.T) { inFirefox(t, address, fullMotion).keepsMoving() })
	t.Run("a click opens the drawer and a drag shuts it", func(t *testing.T) {
		w := inFirefox(t, address+"#inbox", fullMotion)
		drawerIsAt := func(x int) {
			t.Helper()
			process.WaitUntil(t, fmt.Sprint("the drawer is at ", x), func() bool { return w.whiteFromLeft() == x })
		}
		waitUntilAsleep(t, w.frames)
		drawerIsAt(0)
		w.click(menuButton)
		drawerIsAt(drawerWidth)
		w.input("mousemove 240 350 mousedown 1 mousemove 230 350 mousemove 60 350")
		drawerIsAt(drawerWidth - 180)
		w.input("sleep 0.2 mouseup 1")
		drawerIsAt(0)
		w.rests()
	})
	// The Time page's dots never rest, unless motion is reduced.
	t.Run("the dots move", func(t *testing.T) { inFirefox(t, address+"#time", fullMotion).keepsMoving() })
	t.Run("the dots rest with reduced motion", func(t *testing.T) {
		waitUntilAsleep(t, inFirefox(t, address+"#time", reducedMotion).frames)
	})
}
