package project

import (
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/brio-anim/brio/gioanim"
	"github.com/brio-anim/brio/gioanim/tokens"
	tu "github.com/brio-anim/brio/internal/testutil"
	"github.com/brio-anim/brio/tween/ease"
)

// table returns the cells of the first table under a heading, without its head.
func table(t *testing.T, page, heading string) (rows [][]string) {
	_, section, _ := strings.Cut(read(t, filepath.Join(root, "docs", page)), "## "+heading+"\n")
	lines := strings.Split(regexp.MustCompile(`(?m)(^\|.*\n)+`).FindString(section), "\n")
	if len(lines) < 4 {
		t.Fatalf("%s has no table under %q", page, heading)
	}
	for _, line := range lines[2 : len(lines)-1] {
		rows = append(rows, strings.Split(strings.Trim(line, "| "), " | "))
	}
	return rows
}

// parseAll parses each piece of code in a cell.
func parseAll[T any](t *testing.T, cell string, parse func(string) (T, error)) (all []T) {
	for _, code := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(cell, -1) {
		parsed, err := parse(code[1])
		tu.NoError(t, err)
		all = append(all, parsed)
	}
	tu.Equal(t, cell+" holds code", len(all) > 0, true)
	return all
}

func TestTextsInTheDocsParse(t *testing.T) {
	for _, row := range table(t, "curves.md", "Curves as text") {
		parseAll(t, row[1], ease.Parse)
	}
	for _, row := range table(t, "curves.md", "Motions as text") {
		parseAll(t, row[1], gioanim.ParseMotion)
	}
}

func TestTokenFilesInTheDocsAreRead(t *testing.T) {
	for _, row := range table(t, "tokens.md", "What other tools write") {
		set := parseAll(t, row[1], func(file string) (tokens.Set, error) { return tokens.Parse([]byte(file)) })[0]
		tu.Equal(t, row[0], parseAll(t, row[2], set.Duration)[0], 120*time.Millisecond)
	}
}

func TestDifferencesBetweenCurvesInTheDocs(t *testing.T) {
	for _, row := range slices.Concat(table(t, "migrating.md", "Whose curve a name gives"), table(t, "migrating.md", "The same name, another curve")) {
		stated, err := strconv.ParseFloat(row[2], 64)
		tu.NoError(t, err)
		other := parseAll(t, row[3], ease.Parse)[0]
		for _, named := range parseAll(t, row[1], ease.Parse) {
			largest := 0.0
			for x := 0.0; x <= 1; x += 1e-4 {
				largest = max(largest, math.Abs(named(x)-other(x)))
			}
			tu.Near(t, row[1], largest, stated, 0.0051)
		}
	}
}
