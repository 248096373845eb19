package system

import (
	"context"
	"fmt"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const spiGetClientAreaAnimation = 0x1042

var systemParametersInfo = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")

// follow reads the setting before it returns, and then once a second: Windows
// announces a change only to windows, and Gio does not pass that on.
func follow(ctx context.Context, first, report reporter) {
	first(animationIsOff())
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(time.Second):
				report(animationIsOff())
			}
		}
	}()
}

func animationIsOff() (bool, error) {
	var on int32 // A BOOL.
	succeeded, _, err := systemParametersInfo.Call(spiGetClientAreaAnimation, 0, uintptr(unsafe.Pointer(&on)), 0)
	if succeeded == 0 {
		return false, fmt.Errorf("SystemParametersInfo: %w", err)
	}
	return on == 0, nil
}
