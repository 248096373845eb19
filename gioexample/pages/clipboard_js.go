package pages

import "syscall/js"

// writeClipboard copies a text. It asks the browser itself, since Gio does not pass a refusal on.
func writeClipboard(_ C, text string) (copied <-chan bool) {
	answer := make(chan bool, 1)
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get("writeText").Truthy() {
		answer <- false // A page that is served without TLS has no clipboard.
		return answer
	}
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
		// The promise gives nothing, or an error.
		answer <- args[0].IsUndefined()
		settled.Release()
		return nil
	})
	clipboard.Call("writeText", text).Call("then", settled, settled)
	return answer
}
