//go:build !android

package system

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/godbus/dbus/v5"
)

const (
	busName           = "org.freedesktop.DBus"
	portalName        = "org.freedesktop.portal.Desktop"
	portalPath        = "/org/freedesktop/portal/desktop"
	settingsInterface = "org.freedesktop.portal.Settings"
)

func follow(ctx context.Context, first, report reporter) {
	address := busAddress()
	if address == "" {
		first(false, errors.New("there is no session bus"))
		return
	}
	go func() { report(false, followPortal(ctx, address, report)) }()
}

// busAddress finds a session bus that is already running. godbus's own search
// would set an environment variable, which can crash C code that reads one on
// another thread, as a graphics driver does at just this time.
func busAddress() string {
	address, dir := os.Getenv("DBUS_SESSION_BUS_ADDRESS"), os.Getenv("XDG_RUNTIME_DIR")
	switch {
	case address != "" && address != "autolaunch:":
		return address
	case dir != "":
		return "unix:path=" + dbus.EscapeBusAddressValue(filepath.Join(dir, "bus"))
	}
	return ""
}

// followPortal returns when the bus is lost, or when ctx ends, which closes it.
func followPortal(ctx context.Context, address string, report reporter) error {
	// The default handler may deliver signals out of order.
	bus, err := dbus.Connect(address, dbus.WithContext(ctx), dbus.WithSignalHandler(dbus.NewSequentialSignalHandler()))
	if err != nil {
		return fmt.Errorf("connecting to the session bus: %w", err)
	}
	defer func() { _ = bus.Close() }()
	signals := make(chan *dbus.Signal)
	bus.Signal(signals)
	// Listening comes before asking, so that no change falls between the two.
	err = errors.Join(
		bus.AddMatchSignal(dbus.WithMatchSender(portalName), dbus.WithMatchInterface(settingsInterface), dbus.WithMatchMember("SettingChanged")),
		bus.AddMatchSignal(dbus.WithMatchSender(busName), dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName)),
	)
	if err != nil {
		return fmt.Errorf("listening on the session bus: %w", err)
	}
	p := portal{bus: bus, report: report}
	p.ask()
	for {
		select {
		case call := <-p.answer:
			p.readAnswer(call)
		case signal, open := <-signals:
			if !open {
				return errors.New("the session bus has closed")
			}
			p.readSignal(signal)
		}
	}
}

// portal is the conversation with the desktop portal.
type portal struct {
	bus    *dbus.Conn
	report reporter
	answer chan *dbus.Call
	wishes wishes
}

// ask starts afresh, and does not wait: a portal may take long to start, or hang.
func (p *portal) ask() {
	p.wishes, p.answer = wishes{}, make(chan *dbus.Call, 1)
	namespaces := []string{freedesktop.namespace, gnome.namespace, kde.namespace}
	p.bus.Object(portalName, portalPath).Go(settingsInterface+".ReadAll", 0, p.answer, namespaces)
}

func (p *portal) readAnswer(call *dbus.Call) {
	var all map[string]map[string]dbus.Variant
	if len(call.Body) == 1 {
		all, _ = call.Body[0].(map[string]map[string]dbus.Variant)
	}
	for namespace, values := range all {
		for key, value := range values {
			// A slow answer may be older than a signal that has overtaken it.
			if _, heard := p.wishes[setting{namespace, key}]; !heard {
				p.wishes.record(setting{namespace, key}, value)
			}
		}
	}
	switch {
	case len(p.wishes) > 0:
		p.report(p.wishes.reduced(), nil)
	case call.Err != nil:
		p.report(false, fmt.Errorf("asking the desktop portal: %w", call.Err))
	default:
		p.report(false, errors.New("the desktop portal gave no setting for it"))
	}
}

func (p *portal) readSignal(signal *dbus.Signal) {
	if len(signal.Body) != 3 {
		return
	}
	switch signal.Name {
	case settingsInterface + ".SettingChanged":
		namespace, _ := signal.Body[0].(string)
		key, _ := signal.Body[1].(string)
		value, _ := signal.Body[2].(dbus.Variant)
		understood := p.wishes.record(setting{namespace, key}, value)
		if understood {
			p.report(p.wishes.reduced(), nil)
		}
	case busName + ".NameOwnerChanged":
		if newOwner := signal.Body[2]; newOwner != "" {
			p.ask()
			return
		}
		p.answer = nil
		p.report(false, errors.New("the desktop portal has stopped"))
	}
}
