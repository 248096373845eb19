package tokens

import (
	"net/url"
	"strings"
)

// reference is a link to another place in the files.
type reference struct {
	// text is the link as it is written, for errors.
	text string
	// path is nil in a $ref that is not a JSON Pointer.
	path []string
	// isAlias is true for a link to a token's value. Its path ends at the token.
	isAlias bool
	// origin is set in a link that names a file.
	origin origin
}

// referenceIn returns the link that a value is, or nil.
func referenceIn(n node) *reference {
	switch n := n.(type) {
	case string:
		return aliasIn(n)
	case object:
		if target, isText := n["$ref"].(string); isText {
			return pointerIn(target, n)
		}
	}
	return nil
}

// aliasIn reads {a.b}. It also reads var(--a), by which files made from a
// stylesheet refer to the token named "--a".
func aliasIn(text string) *reference {
	text = strings.TrimSpace(text)
	for _, marks := range [][2]string{{"{", "}"}, {"var(", ")"}} {
		name, opens := strings.CutPrefix(text, marks[0])
		name, closes := strings.CutSuffix(name, marks[1])
		if marks[0] == "var(" {
			name, _, _ = strings.Cut(name, ",") // The rest is a fallback.
			name, opens = strings.TrimSpace(name), opens && !strings.Contains(name, ")")
		}
		if opens && closes && !strings.ContainsAny(name, "{}") {
			return &reference{text: text, path: strings.Split(name, "."), isAlias: true}
		}
	}
	return nil
}

// namesFile reports whether a pointer has a file's name before its #.
func namesFile(text string) bool { return aliasIn(text) == nil && strings.Index(text, "#/") > 0 }

// pointerIn reads a JSON Pointer in a URI (RFC 6901, section 6), which is a member of holder.
func pointerIn(text string, holder object) *reference {
	link := &reference{text: text}
	link.origin, _ = holder[originKey].(origin)
	_, pointer, found := strings.Cut(text, "#/")
	if !found {
		return link
	}
	// A per cent sign that is no escape is part of a name.
	if unescaped, err := url.PathUnescape(pointer); err == nil {
		pointer = unescaped
	}
	inGroups := true
	for key := range strings.SplitSeq(pointer, "/") {
		key = strings.ReplaceAll(strings.ReplaceAll(key, "~1", "/"), "~0", "~")
		inGroups = inGroups && isChild(key)
		if inGroups { // Names with dots have been nested.
			link.path = append(link.path, strings.Split(key, ".")...)
		} else {
			link.path = append(link.path, key)
		}
	}
	if last := len(link.path) - 1; link.path[last] == "$value" {
		link.path, link.isAlias = link.path[:last], true
	}
	return link
}

// baseOf returns the link to where an object gets the members that it lacks, or nil.
func baseOf(n node) *reference {
	members, _ := n.(object)
	switch base := members["$extends"].(type) {
	case string:
		if alias := aliasIn(base); alias != nil {
			return &reference{text: alias.text, path: alias.path}
		}
		return pointerIn(base, members)
	case object:
		return referenceIn(base)
	}
	return referenceIn(n)
}
