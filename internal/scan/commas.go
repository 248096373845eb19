package scan

import "strings"

var (
	// commaInNumber matches a comma between digits that is unlikely to part two numbers.
	commaInNumber = Pattern(`(^|[^\d.])[01],([2-9]|\d\d+)([^\d.]|$)` + // 0,25: a curve's numbers are seldom above 1.
		`|(^|[^\d.])\d+,\d+(%|m?s|;|,\s)` + // A unit follows, or another kind of separator.
		`|[\s:=]-?\d+,\d+\s*$`) // Another kind of separator comes before the last number.
	thousands = Pattern(`[1-9],\d{3}(\D|$)`)
)

// commaHint returns the hint for a comma inside a number, or "". It reads only
// the list of arguments that a fault at pos is in or before.
func commaHint(text string, pos int) string {
	arguments := text[strings.LastIndexAny(text[:pos], ")]")+1:]
	if end := strings.IndexAny(arguments, ")]"); end >= 0 {
		arguments = arguments[:end]
	}
	switch {
	case !commaInNumber().MatchString(arguments):
		return ""
	case thousands().MatchString(arguments):
		return "; commas in numbers are not read: write 1500 or 1.5, not 1,500"
	}
	return "; decimal commas are not read: write 0.5, not 0,5"
}
