package scan

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Read reads the whole of a text with the function given.
func Read[T any](text string, read func(*Scanner) T) (T, error) {
	var none T
	if len(text) > MaxSize {
		return none, fmt.Errorf("text is %d bytes long; the limit is 64 KiB", len(text))
	}
	s := &Scanner{Text: text}
	value := read(s)
	s.CheckEnd()
	if s.Err == nil {
		return value, nil
	}
	// A curve inside a motion has had a Read of its own, and may have the hint already.
	if !strings.Contains(s.Err.Cause, " are not read: ") {
		s.Err.Cause += commaHint(text, s.Err.Pos)
	}
	return none, s.Err
}

// FromJSON returns the text in a JSON string, and any other JSON value as it is written.
func FromJSON(data []byte) []byte {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return data
	}
	return []byte(text)
}
