//go:build linux && browser

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// browser is headless Chromium, driven by the DevTools protocol over a pipe.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	id       int
	session  string
}

type result struct {
	TargetID, SessionID string
	Data                []byte
}

func newBrowser(t *testing.T) *browser {
	// Chromium's helpers may still be writing to the profile as it is removed.
	profile, err := os.MkdirTemp("", "brio-chromium") //nolint:usetesting // t.TempDir would fail the test then.
	tu.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	cmd := exec.Command("chromium", "--headless", "--remote-debugging-pipe", "--user-data-dir="+profile, "--window-size=900,700",
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--log-level=3", "--no-first-run", "--disable-quic",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // It refuses to start as root otherwise.
	}
	theirCommands, commands, err := os.Pipe()
	tu.NoError(t, err)
	replies, theirReplies, err := os.Pipe()
	tu.NoError(t, err)
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	start(t, cmd)
	tu.NoError(t, theirReplies.Close())
	tu.NoError(t, replies.SetDeadline(time.Now().Add(2*patience)))
	return &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
}

// call returns the zero result for a command that fails, as a screenshot may during navigation.
func (b *browser) call(method, params string) result {
	b.t.Helper()
	b.id++
	_, err := fmt.Fprintf(b.commands, `{"id":%d,%s"method":%q,"params":{%s}}`+"\x00", b.id, b.session, method, params)
	tu.NoError(b.t, err)
	for {
		message, err := b.replies.ReadBytes(0)
		tu.NoError(b.t, err)
		var reply struct {
			ID     int
			Result result
		}
		tu.NoError(b.t, json.Unmarshal(message[:len(message)-1], &reply))
		if reply.ID == b.id {
			return reply.Result
		}
	}
}

func TestWasmBuildPaints(t *testing.T) {
	url := nextLine(t, start(t, exec.Command(build(t, "internal/cmd/web"))))
	b := newBrowser(t)
	tab := b.call("Target.createTarget", fmt.Sprintf(`"url":%q`, url)).TargetID
	b.session = fmt.Sprintf(`"sessionId":%q,`, b.call("Target.attachToTarget", fmt.Sprintf(`"targetId":%q,"flatten":true`, tab)).SessionID)

	waitUntil(t, "the page shows the showcase's indigo", func() bool {
		shot, err := png.Decode(bytes.NewReader(b.call("Page.captureScreenshot", "").Data))
		if err != nil {
			return false
		}
		indigo := 0
		for y := range shot.Bounds().Dy() {
			for x := range shot.Bounds().Dx() {
				if r, g, b, _ := shot.At(x, y).RGBA(); r>>12 == 0x4 && g>>12 == 0x4 && b>>12 == 0xd {
					indigo++
				}
			}
		}
		return indigo > 1000
	})
}
