package tokens_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/brio-anim/brio/gioanim"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

func modesError(names string) string {
	return "it has a value for each of the modes " + names + "; choose one with Set.Mode"
}

func TestAValueForEachMode(t *testing.T) {
	set := parse(t, `{
		"pace": {"$value": {"full": "200ms", "reduced": {"value": 0, "unit": "ms"}}},
		"curve": {"$value": {"full": "ease-out", "reduced": "ease-out"}},
		"menu": {"$value": {"duration": "{pace}", "timingFunction": "{curve}"}},
		"extended": {"$value": "1s", "$extensions": {"mode": {"reduced": "5ms"}}},
		"empty": {"$value": {}}
	}`)
	reduced := set.Mode("reduced")
	checkMotion(t, set.Mode("full"), "menu", gioanim.Tween(200*ms, ease.EaseOut))
	checkDurations(t, reduced, map[string]time.Duration{"pace": 0, "extended": 5 * ms})
	checkDurations(t, set, map[string]time.Duration{"extended": time.Second})
	_, err := set.Curve("curve")
	tu.NoError(t, err)
	for _, unchosen := range []func(string) (time.Duration, error){set.Duration, set.Mode("Full").Duration, reduced.Mode().Duration} {
		checkRefusals(t, unchosen, map[string]string{
			"pace": modesError(`"full", "reduced"`), "menu": "the value is an object, not a duration", "empty": "it has no value",
		})
	}

	names := []string{"full"}
	full := set.Mode(names...)
	names[0] = "reduced"
	checkDurations(t, full, map[string]time.Duration{"pace": 200 * ms})
}

func TestALongListOfModesIsCut(t *testing.T) {
	var modes []string
	for i := range 100 {
		modes = append(modes, fmt.Sprintf(`"m%02d": "%ds"`, i, i))
	}
	_, err := parse(t, `{"a": {"$value": {`+strings.Join(modes, ",")+`}}}`).Duration("a")
	tu.ErrorHas(t, err, `"m11", …; choose`)
}

const studioSets = `
	"core": {"pace": {"quick": {"value": "100ms", "type": "other"}, "slow": {"value": "1s", "type": "other"}}},
	"brand": {"pace": {"slow": {"value": "2s", "type": "other"}}, "menu": {"value": "{pace.quick}"}, "older": {"value": "{pace.quick.value}"}},
	"motion/calm": {"pace": {"quick": {"value": "300ms", "type": "other"}}},`

const studioOrder = `"$metadata": {"tokenSetOrder": ["core", "brand", "motion/calm"]}`

const studio = `{` + studioSets + studioOrder + `, "$themes": [
	{"name": "Light", "group": "Colour", "selectedTokenSets": {"core": "source", "brand": "enabled"}},
	{"name": "Lively", "group": "Motion", "selectedTokenSets": {"core": "source", "brand": "source", "motion/calm": "disabled"}},
	{"name": "Calm", "group": "Motion", "selectedTokenSets": {"core": "source", "brand": "source", "motion/calm": "enabled"}}
]}`

func TestSetsInOneFileAreMergedInTheirOrder(t *testing.T) {
	file := `{` + studioSets + studioOrder + `}`
	checkDurations(t, parse(t, file), map[string]time.Duration{
		"pace.slow": 2000 * ms, "menu": 300 * ms, "core.pace.slow": 1000 * ms, "brand.menu": 300 * ms,
	})
	checkDurations(t, parse(t, file, `{"pace": {"quick": "7ms"}}`), map[string]time.Duration{"menu": 7 * ms, "core.pace.quick": 100 * ms})
	checkDurations(t, parse(t, `{"pace": {"pace": {"a.b": "1s"}, "c": "2s"}, "$metadata": {"tokenSetOrder": ["pace"]}}`),
		map[string]time.Duration{"pace.a.b": 1000 * ms, "pace.pace.a.b": 1000 * ms, "c": 2000 * ms, "pace.c": 2000 * ms})
}

func TestThemesAreModes(t *testing.T) {
	set := parse(t, studio)
	checkDurations(t, set, map[string]time.Duration{"pace.slow": 2000 * ms})
	checkDurations(t, set.Mode("Lively"), map[string]time.Duration{"menu": 100 * ms, "older": 100 * ms})
	checkDurations(t, set.Mode("Calm", "Light"), map[string]time.Duration{"menu": 300 * ms, "older": 300 * ms})
	differ := modesError(`"Calm", "Light", "Lively"`)
	checkRefusals(t, set.Duration, map[string]string{"pace.quick": differ, "menu": "{pace.quick}: " + differ, "older": differ})
}

func TestSetsThatNothingOrders(t *testing.T) {
	set := parse(t, `{`+studioSets+`"$themes": []}`)
	checkRefusals(t, set.Duration, map[string]string{"pace.slow": modesError(`"brand", "core"`)})
	checkDurations(t, set.Mode("core"), map[string]time.Duration{"menu": 100 * ms})
	checkRefusals(t, parse(t, `{`+studioSets+`"$description": ""}`).Duration, map[string]string{
		"brand.menu": `it refers to {pace.quick}, which is in none of the files; there is one in the group "core"`,
	})
}

const figmaVariables = `
	{"id": "V:1", "name": "pace/quick", "resolvedType": "STRING", "valuesByMode": {"1:0": "120ms", "1:1": "0ms"}},
	{"id": "V:2", "name": "motion/menu", "valuesByMode": {"2:0": {"type": "VARIABLE_ALIAS", "id": "V:1"}}},
	{"id": "V:3", "name": "motion/remote", "valuesByMode": {"2:0": {"type": "VARIABLE_ALIAS", "id": "V:9"}}},
	{"id": "V:4", "name": "twice", "valuesByMode": {"1:0": "1s"}},
	{"id": "V:5", "name": "twice", "valuesByMode": {"2:0": "2s"}}`

const figmaResponse = `{"status": 200, "meta": {"variables": [` + figmaVariables + `], "variableCollections": {
	"C:1": {"modes": [{"modeId": "1:0", "name": "Full"}, {"modeId": "1:1", "name": "Reduced"}]},
	"C:2": {"modes": [{"modeId": "2:0", "name": "Full"}]}}}}`

func TestFigmasVariables(t *testing.T) {
	collection := `{"modes": {"1:0": "Full", "1:1": "Reduced", "2:0": "Full"}, "variables": [` + figmaVariables + `]}`
	for _, file := range []string{figmaResponse, collection} {
		set := parse(t, file)
		checkDurations(t, set.Mode("Full"), map[string]time.Duration{"pace.quick": 120 * ms, "motion.menu": 120 * ms})
		checkDurations(t, set.Mode("Reduced"), map[string]time.Duration{"motion.menu": 0})
		checkRefusals(t, set.Duration, map[string]string{
			"pace.quick": modesError(`"Full", "Reduced"`), "motion.remote": "it refers to {V:9}, which is in none of the files",
		})
		checkRefusals(t, set.Mode("Full").Duration, map[string]string{
			"twice": "two variables have this name, in modes of one name; export their collections apart",
		})
	}
	byID := `{"meta": {"variables": {"V:1": {"id": "V:1", "name": "a/b", "valuesByMode": {"1:0": "1s"}}}}}`
	checkDurations(t, parse(t, byID), map[string]time.Duration{"a.b": time.Second})
}

func TestAVariableWhoseModesHaveNoNamesGoesByTheirIDs(t *testing.T) {
	set := parse(t, `{"variables": [`+figmaVariables+`]}`)
	checkRefusals(t, set.Duration, map[string]string{"pace.quick": modesError(`"1:0", "1:1"`)})
}

func TestThemesChooseAmongSetsThatHaveNoOrder(t *testing.T) {
	set := parse(t, `{`+studioSets+`"$themes": [{"name": "Plain", "selectedTokenSets": {"core": "enabled"}}]}`)
	checkDurations(t, set, map[string]time.Duration{"pace.slow": time.Second})
}

// Such a file was read before its sets were merged, so these names must keep their meaning.
func TestASetsNameComesBeforeAGroupOfThatName(t *testing.T) {
	set := parse(t, `{"$type": "color", "pace": {"a": {"$type": "duration", "$value": "1s"}, "ink": {"$value": "0"}},
		"core": {"pace": {"a": {"$type": "duration", "$value": "2s"}}}, "$metadata": {"tokenSetOrder": ["pace", "core"]}}`)
	checkDurations(t, set, map[string]time.Duration{"pace.a": time.Second})
	checkRefusals(t, set.Duration, map[string]string{"pace.ink": `its type is "color", not duration`})
}
