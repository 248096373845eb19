//go:build !android

package system

import (
	"maps"
	"slices"
	"strconv"

	"github.com/godbus/dbus/v5"
)

type setting struct{ namespace, key string }

// The first is the standard. Portals from before it pass on their desktop's own.
var (
	freedesktop = setting{"org.freedesktop.appearance", "reduced-motion"}
	gnome       = setting{"org.gnome.desktop.interface", "enable-animations"}
	kde         = setting{"org.kde.kdeglobals.KDE", "AnimationDurationFactor"}
)

// wishes holds, for each setting that is known, whether it asks for less motion.
type wishes map[setting]bool

// record ignores other settings, and values of the wrong type.
func (w wishes) record(s setting, value dbus.Variant) (understood bool) {
	var reduce bool
	switch value := value.Value().(type) {
	case uint32:
		reduce, understood = value == 1, s == freedesktop
	case bool:
		reduce, understood = !value, s == gnome
	case float64:
		reduce, understood = value == 0, s == kde
	case string:
		// It is empty when it has been set back to its default.
		factor, err := strconv.ParseFloat(value, 64)
		reduce, understood = err == nil && factor == 0, s == kde && (err == nil || value == "")
	case dbus.Variant:
		return w.record(s, value)
	}
	if understood {
		w[s] = reduce
	}
	return understood
}

func (w wishes) reduced() bool { return slices.Contains(slices.Collect(maps.Values(w)), true) }
