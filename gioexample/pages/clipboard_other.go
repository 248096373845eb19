//go:build !js

package pages

import (
	"io"
	"strings"

	"gioui.org/io/clipboard"
)

// writeClipboard copies a text. Outside a browser that needs no permission.
func writeClipboard(gtx C, text string) (copied <-chan bool) {
	gtx.Execute(clipboard.WriteCmd{Type: "application/text", Data: io.NopCloser(strings.NewReader(text))})
	answer := make(chan bool, 1)
	answer <- true
	return answer
}
