package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestTheDocsShowThePageThatIsServed(t *testing.T) {
	docs, err := os.ReadFile("../../../docs/web.md")
	tu.NoError(t, err)
	block := func(language string) string {
		match := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(docs)
		if match == nil {
			t.Fatalf("docs/web.md has no %s block", language)
		}
		return string(match[1])
	}

	script, err := embedded.ReadFile("page/input.js")
	tu.NoError(t, err)
	tu.Equal(t, "the script in docs/web.md", block("js"), string(script))

	index, err := embedded.ReadFile("page/index.html")
	tu.NoError(t, err)
	rest, found := string(index), false
	for line := range strings.Lines(block("html")) {
		_, rest, found = strings.Cut(rest, line)
		if !found {
			t.Fatalf("index.html lacks %q, or has it in another order than docs/web.md", line)
		}
	}
}
