//go:build (!linux || android) && !js && !windows

package system

import (
	"context"
	"errors"
	"fmt"
	"runtime"
)

func follow(_ context.Context, first, _ reporter) {
	first(false, fmt.Errorf("%w on %s", errors.ErrUnsupported, runtime.GOOS))
}
