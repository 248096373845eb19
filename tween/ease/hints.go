package ease

import (
	"fmt"
	"slices"
	"strings"

	"github.com/brio-anim/brio/internal/scan"
)

const springHint = "a spring is a motion, not a curve: give it to gioanim.ParseMotion"

// hint ends the error for a name that is no curve. It is empty unless it is sure.
func hint(name string) string {
	key := scan.Letters(name)
	switch {
	case key == "cubicbezier" || key == "steps":
		return "; its numbers must follow in brackets"
	case key == "spring":
		return "; " + springHint
	case strings.HasPrefix(key, "power") && len(key) > 5 && key[5] >= '5' && key[5] <= '9':
		return "; the powers go from 0 to 4"
	case strings.HasPrefix(key, "easesin") && !strings.HasPrefix(key, "easesine"): // D3's spelling.
		return hint("sine" + strings.TrimPrefix(key, "easesin"))
	}
	var names, familyFirst, directionFirst []string
	for _, s := range slices.Concat(keywords[:], singles[1:]) {
		names = append(names, s.name)
	}
	for _, f := range families {
		if squash(name) == f.name {
			return fmt.Sprintf(`; add a direction, as in "%s.out"`, f.name)
		}
		for _, direction := range []string{"in", "out", "inOut"} {
			names = append(names, "ease-"+hyphenate(direction)+"-"+f.name)
			directionFirst = append(directionFirst, hyphenate(direction)+"-"+f.name)
			familyFirst = append(familyFirst, f.name+"."+direction)
		}
	}
	hint := scan.Hint(name, slices.Concat(names, familyFirst, gsapNames())...)
	if hint == "" { // With "ease" before it, the name might be another curve's.
		hint = scan.Hint(name, directionFirst...)
	}
	if hint == "" && len(key) >= len("out") {
		return scan.Hint("ease"+key, names...)
	}
	return hint
}

var gsapFunctions = []string{"back.in", "back.out", "back.inOut", "elastic.in", "elastic.out", "elastic.inOut"}

// gsapFormHint leads from a name such as easeOutBack to the one that takes numbers.
func gsapFormHint(name string) string {
	for _, function := range gsapFunctions {
		family, direction, _ := strings.Cut(function, ".")
		if squash(name) == strings.ToLower(direction)+family {
			return `; the form that takes numbers is "` + function + `"`
		}
	}
	return ""
}

// gsapNames returns the names that only GSAP has.
func gsapNames() []string {
	var names []string
	for _, f := range gsapFamilies {
		family := f.name
		for _, direction := range []string{"In", "Out", "InOut"} {
			names = append(names, strings.ToUpper(family[:1])+family[1:]+".ease"+direction)
			if strings.HasPrefix(family, "power") {
				names = append(names, family+"."+strings.ToLower(direction[:1])+direction[1:])
			}
		}
	}
	return names
}
