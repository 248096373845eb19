package scan

import "strings"

// commaHint returns the hint for a comma inside a number, or "". It reads only
// the list of arguments that a fault at pos is in or before.
func commaHint(text string, pos int) string {
	arguments := text[strings.LastIndexAny(text[:pos], ")]")+1:]
	if end := strings.IndexAny(arguments, ")]"); end >= 0 {
		arguments = arguments[:end]
	}
	var inNumber, thousands bool
	for i := range len(arguments) {
		if c, found := commaAt(arguments, i); found {
			inNumber = inNumber || c.isInNumber()
			thousands = thousands || len(c.right) == 3 && !strings.HasSuffix(c.left, "0")
		}
	}
	switch {
	case !inNumber:
		return ""
	case thousands:
		return "; commas in numbers are not read: write 1500 or 1.5, not 1,500"
	}
	return "; decimal commas are not read: write 0.5, not 0,5"
}

// comma is a comma between digits: left and right are those, and before and after the rest of the text.
type comma struct{ before, left, right, after string }

func commaAt(text string, i int) (c comma, found bool) {
	if text[i] != ',' {
		return c, false
	}
	c.before, c.after = strings.TrimRight(text[:i], Digits), strings.TrimLeft(text[i+1:], Digits)
	c.left, c.right = text[len(c.before):i], text[i+1:len(text)-len(c.after)]
	return c, c.left != "" && c.right != ""
}

// isInNumber reports whether the comma is unlikely to part two numbers.
func (c comma) isInNumber() bool {
	if strings.HasSuffix(c.before, ".") || strings.HasPrefix(c.after, ".") {
		return false
	}
	// A curve's numbers are seldom above 1, so 0,25 is one number.
	if (c.left == "0" || c.left == "1") && c.right != "0" && c.right != "1" {
		return true
	}
	// A unit follows, or another kind of separator.
	for _, next := range [...]string{"%", "s", "ms", ";"} {
		if strings.HasPrefix(c.after, next) {
			return true
		}
	}
	if rest, isList := strings.CutPrefix(c.after, ","); isList {
		return strings.IndexAny(rest, Spaces) == 0
	}
	// Another kind of separator comes before the last number.
	before := strings.TrimSuffix(c.before, "-")
	return strings.TrimRight(before, Spaces+":=") != before && strings.TrimLeft(c.after, Spaces) == ""
}
