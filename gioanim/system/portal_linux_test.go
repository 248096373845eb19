//go:build !android

package system_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/internal/testutil/process"
)

const (
	portalName = "org.freedesktop.portal.Desktop"
	portalPath = "/org/freedesktop/portal/desktop"
	settings   = "org.freedesktop.portal.Settings"
)

type key struct{ namespace, name string }

var (
	standard = key{"org.freedesktop.appearance", "reduced-motion"}
	gnome    = key{"org.gnome.desktop.interface", "enable-animations"}
	kde      = key{"org.kde.kdeglobals.KDE", "AnimationDurationFactor"}
	contrast = key{"org.freedesktop.appearance", "contrast"}
)

// values holds settings of whatever type, as the bus does.
type values map[key]any

// bus is a dbus-daemon of the test's own, which can start no service.
type bus struct {
	t            *testing.T
	dir, address string
	daemon       *exec.Cmd
}

// newBus starts a bus, and makes it the session's until the test ends.
func newBus(t *testing.T) *bus {
	b := &bus{t: t, dir: shortTempDir(t)}
	config := filepath.Join(b.dir, "config")
	tu.NoError(t, os.WriteFile(config, fmt.Appendf(nil, `<busconfig>
		<listen>unix:path=%s/bus</listen>
		<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
	</busconfig>`, b.dir), 0o600))
	b.daemon = exec.Command("dbus-daemon", "--config-file="+config, "--nofork", "--print-address")
	b.address = process.NextLine(t, process.Start(t, b.daemon))
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", b.address)
	return b
}

func shortTempDir(t *testing.T) string {
	dir, err := os.MkdirTemp("", "brio") //nolint:usetesting // With the test's name in it, a socket's path would be too long.
	tu.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func (b *bus) connect() *dbus.Conn {
	conn, err := dbus.Connect(b.address)
	tu.NoError(b.t, err)
	b.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// portal stands in for an old desktop portal: it has ReadAll, but no ReadOne.
type portal struct {
	t    *testing.T
	conn *dbus.Conn
	// asked gets a value for each call, and each call waits until mayAnswer is closed.
	asked, mayAnswer chan struct{}
}

func (b *bus) portal(v values) *portal {
	p := b.slowPortal(v)
	close(p.mayAnswer)
	return p
}

func (b *bus) slowPortal(v values) *portal {
	p := &portal{t: b.t, asked: make(chan struct{}, 10), mayAnswer: make(chan struct{})}
	p.conn = b.serve(func(namespaces []string) (map[string]map[string]dbus.Variant, *dbus.Error) {
		p.asked <- struct{}{}
		select {
		case <-p.mayAnswer:
		case <-b.t.Context().Done():
		}
		all := map[string]map[string]dbus.Variant{}
		for _, namespace := range namespaces {
			all[namespace] = map[string]dbus.Variant{}
		}
		for k, value := range v {
			if slices.Contains(namespaces, k.namespace) {
				all[k.namespace][k.name] = dbus.MakeVariant(value)
			}
		}
		return all, nil
	})
	return p
}

// serve takes the portal's name, and answers ReadAll with a function of any signature.
func (b *bus) serve(readAll any) *dbus.Conn {
	conn := b.connect()
	tu.NoError(b.t, conn.ExportMethodTable(map[string]any{"ReadAll": readAll}, portalPath, settings))
	reply, err := conn.RequestName(portalName, dbus.NameFlagDoNotQueue)
	tu.NoError(b.t, err)
	tu.Equal(b.t, "taking the portal's name", reply, dbus.RequestNameReplyPrimaryOwner)
	return conn
}

func (p *portal) change(k key, value any) {
	p.emit(k.namespace, k.name, dbus.MakeVariant(value))
}

func (p *portal) emit(body ...any) {
	tu.NoError(p.t, p.conn.Emit(portalPath, settings+".SettingChanged", body...))
}

func (p *portal) waitUntilAsked() {
	select {
	case <-p.asked:
	case <-time.After(process.Patience):
		p.t.Fatal("the portal was never asked")
	}
}

// clients counts the connections to the bus.
func (p *portal) clients() int {
	var names []string
	tu.NoError(p.t, p.conn.BusObject().Call("org.freedesktop.DBus.ListNames", 0).Store(&names))
	return len(slices.DeleteFunc(names, func(name string) bool { return name[0] != ':' }))
}
