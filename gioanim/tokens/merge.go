package tokens

import (
	"maps"
	"slices"
	"strings"
)

// isChild tells a group's tokens and groups from its properties.
func isChild(key string) bool { return key == "$root" || !strings.HasPrefix(key, "$") }

// isToken tells a token from a group. A $ref with children beside it extends a group.
func isToken(o object) bool { return has(o, "$value") || has(o, "$ref") && !hasChildren(o) }

func hasChildren(o object) bool { return slices.ContainsFunc(slices.Collect(maps.Keys(o)), isChild) }

// has reports whether an object has any of the keys.
func has(o object, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		_, found := o[key]
		return found
	})
}

// merged returns an earlier group with a later one added, and changes neither. A token is replaced whole.
func merged(earlier, later object) object {
	both := object{}
	maps.Copy(both, earlier)
	for key, value := range later {
		old, wasObject := earlier[key].(object)
		group, isObject := value.(object)
		if wasObject && isObject && old["$value"] == nil && (!isToken(group) || group["$value"] == nil && hasChildren(old)) {
			value = merged(old, group)
		}
		both[key] = value
	}
	return both
}
