package tokens

import (
	"maps"
	"slices"
)

// isStudioFile knows the single file of Tokens Studio, whose members are sets of tokens.
func isStudioFile(file object) bool {
	metadata, _ := file["$metadata"].(object)
	return has(metadata, "tokenSetOrder") || has(file, "$themes")
}

// withSetsJoined returns the tokens of such a file under their own names, as its
// aliases have them, and also under the names of their sets.
func withSetsJoined(file object) object {
	metadata, _ := file["$metadata"].(object)
	order, _ := metadata["tokenSetOrder"].(array)
	rank := map[string]int{}
	for i, name := range order {
		rank[textOf(name)] = i + 1
	}
	names := slices.Sorted(maps.Keys(file))
	slices.SortStableFunc(names, func(a, b string) int { return rank[a] - rank[b] })

	themes := themesOfSets(file)
	var sets []option
	for _, name := range names {
		set, isObject := file[name].(object)
		if !isObject || !isChild(name) {
			continue
		}
		standardize(set, file["$type"])
		if len(order) == 0 && len(themes) == 0 { // Nothing says which set counts, so each is a mode.
			sets = append(sets, option{[]string{name}, set})
		} else {
			sets = append(sets, option{themes[name], set})
		}
	}
	joined, _ := join(sets).(object)
	return merged(joined, file)
}

// themesOfSets returns the names of the themes that use each set.
func themesOfSets(file object) map[string][]string {
	themes := map[string][]string{}
	for _, theme := range objectsIn(file["$themes"]) {
		selected, _ := theme["selectedTokenSets"].(object)
		for set, status := range selected {
			if status != "disabled" {
				themes[set] = append(themes[set], textOf(theme["name"]))
			}
		}
	}
	return themes
}

// join makes one node of what several sets have at one place.
func join(sets []option) node {
	if len(sets) == 1 {
		return sets[0].value
	}
	members := map[string][]option{}
	for _, set := range sets {
		group, isObject := set.value.(object)
		if !isObject || isToken(group) {
			return byTheme(sets)
		}
		for key, member := range group {
			members[key] = append(members[key], option{set.modes, member})
		}
	}
	group := object{}
	for key, sets := range members {
		group[key] = join(sets)
	}
	return group
}

// byTheme gives each theme the token of the last set that it uses. With no theme, the last set counts.
func byTheme(sets []option) node {
	var options choice
	served := map[string]bool{}
	for _, set := range slices.Backward(sets) {
		themes := slices.DeleteFunc(slices.Clone(set.modes), func(theme string) bool { return served[theme] })
		for _, theme := range themes {
			served[theme] = true
		}
		if len(themes) > 0 {
			options = append(options, option{themes, set.value})
		}
	}
	switch len(options) {
	case 0:
		return sets[len(sets)-1].value
	case 1:
		return options[0].value
	}
	slices.Reverse(options)
	return options
}
