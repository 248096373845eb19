package system

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
)

// follow reads the setting before it returns, so that the first frame has it.
func follow(ctx context.Context, first, report reporter) {
	if js.Global().Get("matchMedia").Type() != js.TypeFunction {
		first(false, fmt.Errorf("%w without a browser's window", errors.ErrUnsupported))
		return
	}
	query := js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)")
	first(query.Get("matches").Bool(), nil)
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		report(query.Get("matches").Bool(), nil)
		return nil
	})
	query.Call("addEventListener", "change", listener)
	context.AfterFunc(ctx, func() {
		query.Call("removeEventListener", "change", listener)
		listener.Release()
	})
}
