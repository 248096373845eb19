package tokens

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/brio-anim/brio/internal/scan"
)

const (
	maxFileSize = 16 << 20
	maxDepth    = 100
)

var errTooDeep = errors.New("it is nested too deep; the limit is 100 levels")

// A file is kept as encoding/json gives it, since a $ref may point at any part of it.
type (
	node   = any
	object = map[string]node
	array  = []node
)

func decode(data []byte) (object, error) {
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("it is %d bytes long; the limit is 16 MiB", len(data))
	}
	text, _, err := transform.Bytes(encodings.BOMOverride(encodings.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	// A Decoder alone would not look past the first value.
	var syntax *json.SyntaxError
	if errors.As(json.Unmarshal(text, new(json.RawMessage)), &syntax) {
		return nil, explain(string(text), syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber() // A number out of range must not fail the whole file.
	var content node
	err = decoder.Decode(&content)
	if err != nil {
		return nil, err
	}
	if depthOf(content) > maxDepth {
		return nil, errTooDeep
	}
	file, isObject := content.(object)
	if !isObject && isThemeList(content) {
		return nil, errors.New("it is Tokens Studio's list of themes; pass the files of one theme's sets, in order")
	}
	if !isObject {
		return nil, fmt.Errorf("it holds %s; a token file is a JSON object", describe(content))
	}
	return file, nil
}

// explain places a syntax error, and names the habits from JavaScript that cause most.
func explain(text string, err *json.SyntaxError) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("it is empty")
	}
	if strings.HasSuffix(err.Error(), "exceeded max depth") { // Package json has a higher limit of its own.
		return errTooDeep
	}
	if language := otherLanguage(text); language != "" {
		return fmt.Errorf("it looks like %s; a token file is JSON", language)
	}
	at, cause := max(0, int(err.Offset)-1), err.Error()
	before, rest := strings.TrimSpace(text[:at]), text[at:]
	found, _ := utf8.DecodeRuneInString(rest)
	switch {
	case !strings.HasPrefix(cause, "invalid character"):
		at = len(text)
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*") || found == '#':
		cause = "JSON has no comments; remove this one"
	case strings.HasSuffix(before, ",") && (rest[0] == '}' || rest[0] == ']'):
		at, cause = len(strings.TrimRight(text[:at], " \t\r\n"))-1, "JSON has no trailing commas; remove this one"
	case hasAnyPrefix(rest, "NaN", "Infinity", "undefined"):
		cause = "JSON has no NaN, Infinity or undefined; write a value"
	case found == 0:
		cause = "it has a zero byte; if it is UTF-16, save it with a byte-order mark, or as UTF-8"
	case strings.ContainsRune("'‘’“”", found), strings.Contains(cause, "object key string") && (found == '$' || unicode.IsLetter(found)):
		cause = "JSON needs straight double quotes around names and text"
	case unicode.IsDigit(found) && strings.HasSuffix(text[:at], ","):
		cause = "JSON has no decimal commas; write 0.5, not 0,5"
	case found >= utf8.RuneSelf: // The error names only its first byte.
		cause = fmt.Sprintf("invalid character %q", found)
	}
	return &scan.Error{Text: text, Pos: at, Cause: cause}
}

// depthOf returns how many levels of objects and arrays a value has.
func depthOf(n node) int {
	inner := 0
	switch n := n.(type) {
	case object:
		for _, child := range n {
			inner = max(inner, depthOf(child))
		}
	case array:
		for _, child := range n {
			inner = max(inner, depthOf(child))
		}
	default:
		return 0
	}
	return 1 + inner
}

// objectsIn returns the objects among an array's items or an object's members.
func objectsIn(n node) []object {
	items, _ := n.(array)
	members, _ := n.(object)
	for _, key := range slices.Sorted(maps.Keys(members)) {
		items = append(items, members[key])
	}
	var objects []object
	for _, item := range items {
		if o, isObject := item.(object); isObject {
			objects = append(objects, o)
		}
	}
	return objects
}

// textOf returns "" for what is not text.
func textOf(n node) string {
	text, _ := n.(string)
	return text
}

func describe(n node) string {
	switch n := n.(type) {
	case object:
		return "an object"
	case array:
		return "an array"
	case string:
		return "the text " + scan.Quote(n)
	case json.Number:
		return "a number"
	case nil:
		return "null"
	}
	return fmt.Sprint(n)
}
