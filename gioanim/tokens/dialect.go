package tokens

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// standardize rewrites the members of a group as the format has them, whichever
// tool wrote them. It also gives tokens their group's type. That comes before
// merging, so that one file's group does not change what another file's tokens are.
func standardize(group object, kind node) {
	if own, typed := group["$type"]; typed {
		kind = own
	}
	// An alias has the type of its target instead.
	if value, hasValue := group["$value"]; hasValue && kind != nil && referenceIn(value) == nil {
		group["$type"] = kind
	}
	for key, child := range group {
		switch {
		case key == "value" && isToken(group): // Its parts have types of their own.
			standardizeChild(child, nil)
		case isChild(key):
			standardizeChild(child, kind)
		}
	}
	nestDottedNames(group)
}

func standardizeChild(n, kind node) {
	switch n := n.(type) {
	case array:
		for _, item := range n {
			standardizeChild(item, kind)
		}
	case object:
		if isPlainToken(n) {
			addDollars(n)
		}
		addFigmasUnit(n)
		standardize(n, kind)
	}
}

// isPlainToken tells a token that has "value" for "$value" from a group with a member of that name.
func isPlainToken(o object) bool {
	_, typed := o["type"].(string)
	return has(o, "value") && !has(o, "$value") && (typed || !holdsTokens(o["value"]))
}

func holdsTokens(n node) bool {
	o, _ := n.(object)
	if has(o, "$value", "$ref", "$extends") || has(o, "value") && !has(o, "unit") {
		return true
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(o)), holdsTokens)
}

// addDollars keeps the plain members too, since older aliases end in ".value".
func addDollars(token object) {
	token["$value"] = token["value"]
	if isNumber(token["value"]) && has(token, "unit") {
		token["$value"] = object{"value": token["value"], "unit": token["unit"]}
	}
	if kind, typed := token["type"].(string); typed {
		token["$type"] = kind
	}
}

// isNumber knows a number also when it is written as text, or as an alias that has no unit after it.
func isNumber(n node) bool {
	text, isText := n.(string)
	if isText {
		return !strings.HasSuffix(strings.ToLower(strings.TrimSpace(text)), "s")
	}
	_, isNumber := n.(json.Number)
	return isNumber
}

// nestDottedNames turns {"a.b": x} into {"a": {"b": x}}, since both are named a.b.
func nestDottedNames(group object) {
	var dotted []string
	for key := range group {
		if dots := strings.Count(key, "."); dots > 0 && dots < maxDepth && isChild(key) {
			dotted = append(dotted, key)
		}
	}
	slices.Sort(dotted) // A name comes before the names below it.
	for _, name := range dotted {
		holder, path := group, strings.Split(name, ".")
		for _, key := range path[:len(path)-1] {
			holder = groupAt(holder, key)
		}
		if last := path[len(path)-1]; !has(holder, last) {
			holder[last] = group[name]
		}
		delete(group, name)
	}
}

// groupAt returns a member as an object that can take children. A bare value becomes a token.
func groupAt(holder object, key string) object {
	group, isObject := holder[key].(object)
	if !isObject {
		group = object{}
		if has(holder, key) {
			group["$value"] = holder[key]
		}
		holder[key] = group
	}
	return group
}
