package tokens

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// addFigmasUnit marks the duration in a transition from Figma's Design Tokens plugin as seconds.
func addFigmasUnit(token object) {
	parts, _ := token["$value"].(object)
	if seconds, isNumber := parts["duration"].(json.Number); isNumber && token["$type"] == "custom-transition" {
		parts["duration"] = object{"value": seconds, "unit": "s"}
	}
}

// figmaVariables returns the variables of a file as tokens, if it lists them as
// Figma's APIs do: each with an id, a name such as "motion/fast", and a value for each mode's id.
func figmaVariables(file object) object {
	if meta, isResponse := file["meta"].(object); isResponse && has(meta, "variables") {
		file = meta
	}
	variables := slices.DeleteFunc(objectsIn(file["variables"]), func(v object) bool { return !has(v, "valuesByMode") })
	names := map[string]string{}
	for _, variable := range variables {
		names[textOf(variable["id"])] = strings.ReplaceAll(textOf(variable["name"]), "/", ".")
	}
	modes := figmaModes(file)
	tokens := object{}
	for _, variable := range variables {
		name := names[textOf(variable["id"])]
		token, isRepeated := tokens[name].(object)
		if !isRepeated { // Two collections may each have a variable of one name.
			token = object{"$value": choice{}}
			tokens[name] = token
		}
		values, _ := variable["valuesByMode"].(object)
		options, _ := token["$value"].(choice)
		for _, mode := range slices.Sorted(maps.Keys(values)) {
			value := values[mode]
			if alias, _ := value.(object); alias["type"] == "VARIABLE_ALIAS" {
				id := textOf(alias["id"])
				value = "{" + cmp.Or(names[id], id) + "}"
			}
			options = append(options, option{[]string{cmp.Or(modes[mode], mode)}, value})
		}
		token["$value"] = options
	}
	return tokens
}

// figmaModes returns the name of each mode's id, in a file of one collection or of several.
func figmaModes(file object) map[string]string {
	names := map[string]string{}
	for _, collection := range append(objectsIn(file["variableCollections"]), file) {
		byID, _ := collection["modes"].(object)
		for id, name := range byID {
			names[id] = textOf(name)
		}
		for _, mode := range objectsIn(collection["modes"]) {
			names[textOf(mode["modeId"])] = textOf(mode["name"])
		}
	}
	return names
}
