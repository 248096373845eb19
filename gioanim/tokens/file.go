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

// isChild tells a group's tokens and groups from its properties.
func isChild(key string) bool { return key == "$root" || !strings.HasPrefix(key, "$") }

// isToken tells a token from a group. A $ref with children beside it extends a group.
func isToken(o object) bool {
	_, hasValue := o["$value"]
	_, hasRef := o["$ref"]
	return hasValue || hasRef && !hasChildren(o)
}

func hasChildren(o object) bool { return slices.ContainsFunc(slices.Collect(maps.Keys(o)), isChild) }

// inheritTypes gives tokens their group's type. That comes before merging, so
// that one file's group does not change what another file's tokens are.
func inheritTypes(o object, kind node) {
	if own, typed := o["$type"]; typed {
		kind = own
	}
	// An alias has the type of its target instead.
	if value, hasValue := o["$value"]; hasValue && kind != nil && referenceIn(value) == nil {
		o["$type"] = kind
	}
	for key, child := range o {
		if child, isObject := child.(object); isObject && isChild(key) {
			inheritTypes(child, kind)
		}
	}
}

// merge adds a later group to an earlier one. A token is replaced whole.
func merge(earlier, later object) {
	for key, value := range later {
		old, wasObject := earlier[key].(object)
		group, isObject := value.(object)
		if wasObject && isObject && old["$value"] == nil && (!isToken(group) || group["$value"] == nil && hasChildren(old)) {
			merge(old, group)
			continue
		}
		earlier[key] = value
	}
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
