package tokens

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/brio-anim/brio/internal/scan"
)

// member returns what an object has under a key. An array's items go by their number or their "name".
func member(n node, key string) (node, bool) {
	items, isArray := n.(array)
	if !isArray {
		members, _ := n.(object)
		child, found := members[key]
		return child, found
	}
	i, err := strconv.Atoi(key)
	if err != nil {
		i = slices.IndexFunc(items, func(item node) bool {
			members, _ := item.(object)
			return members["name"] == key
		})
	}
	if i < 0 || i >= len(items) {
		return nil, false
	}
	return items[i], true
}

// at returns what is at a path, and follows no reference.
func at(n node, path []string) (node, bool) {
	for _, key := range path {
		child, found := member(n, key)
		if !found {
			return nil, false
		}
		n = child
	}
	return n, true
}

// origin is the index of the file that a reference is written in. It is kept beside it, under originKey.
type origin int

const originKey = "$origin"

func markOrigin(n node, file origin) {
	switch n := n.(type) {
	case array:
		for _, item := range n {
			markOrigin(item, file)
		}
	case object:
		for _, child := range n {
			markOrigin(child, file)
		}
		if namesFile(textOf(n["$ref"])) || namesFile(textOf(n["$extends"])) {
			n[originKey] = file
		}
	}
}

// checkFile refuses a link that names a file, unless it can mean only one thing. The files' names are not known.
func (s Set) checkFile(link *reference) error {
	var holders []string
	var first node
	differ, elsewhere := false, false
	for i, file := range s.files {
		target, found := at(file, link.path)
		if !found {
			continue
		}
		if len(holders) == 0 {
			first = target
		}
		holders = append(holders, strconv.Itoa(i+1))
		differ = differ || !reflect.DeepEqual(bare(first), bare(target))
		elsewhere = elsewhere || origin(i) != link.origin
	}
	switch {
	case differ:
		return fmt.Errorf("it refers to %s, but files %s differ there, and their names are not known; to mean the last, leave the name out",
			link.text, strings.Join(holders, " and "))
	case len(holders) > 0 && !elsewhere:
		return fmt.Errorf("it refers to %s, which no other file has; pass that file too, or leave its name out to mean this one", link.text)
	}
	return nil
}

func (s Set) noteVariables(group object) {
	for key, child := range group {
		if scan.IsCustom(key) {
			s.variables[key] = append(s.variables[key], child)
		}
		if child, isObject := child.(object); isObject && isChild(key) {
			s.noteVariables(child)
		}
	}
}

// variable finds the token of a var(), which knows no groups: in any group, if
// only one has it, or without its hyphens, as flat files have it.
func (s Set) variable(path []string) (node, bool) {
	if len(path) != 1 || !scan.IsCustom(path[0]) {
		return nil, false
	}
	if found := s.variables[path[0]]; len(found) == 1 {
		return found[0], true
	}
	return member(s.root, strings.TrimPrefix(path[0], "--"))
}

// missingHint says why there may be nothing at a path, or returns "".
func (s Set) missingHint(path []string) string {
	for _, key := range slices.Sorted(maps.Keys(s.root)) {
		if _, found := at(s.root[key], path); found {
			return fmt.Sprintf("; there is one in the group %s", scan.Quote(key))
		}
	}
	for i, file := range s.files {
		if kind := otherKind(file); kind != "" {
			return fmt.Sprintf("; file %d is %s", i+1, kind)
		}
	}
	return ""
}
