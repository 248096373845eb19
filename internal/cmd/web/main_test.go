package main

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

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

func get(docs manual, name string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	http.StripPrefix("/manual/", docs).ServeHTTP(response, httptest.NewRequest(http.MethodGet, name, nil))
	return response
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	docs, err := readManual()
	tu.NoError(t, err)
	links := 0
	for name, page := range docs {
		if path.Ext(name) != ".md" {
			continue
		}
		_, body, _ := strings.Cut(string(page), "<main>")
		for _, link := range regexp.MustCompile(`<(?:a href|img src)="([^":]*)"`).FindAllStringSubmatch(body, -1) {
			target, err := (&url.URL{Path: "/manual/" + name}).Parse(link[1])
			tu.NoError(t, err)
			response := get(docs, target.Path)
			if links++; response.Code != http.StatusOK || target.Fragment != "" && !strings.Contains(response.Body.String(), `id="`+target.Fragment+`"`) {
				t.Errorf("%s links to %s, which is not there", name, link[1])
			}
		}
	}
	tu.Equal(t, "it has links", links > 30, true)
}

func TestTheManualServesOnlyWhatItLinksTo(t *testing.T) {
	docs := manual{}
	tu.NoError(t, docs.add(fstest.MapFS{
		"README.md":  {Data: []byte("[a](docs/a.md#top) [out](https://example.com/b.md) [here](#here)")},
		"docs/a.md":  {Data: []byte("| x |\n|---|\n| [back](../README.md) ![](a.svg) [page](../index.html) |")},
		"docs/a.svg": {}, "index.html": {}, "notes.md": {},
	}, "README.md"))
	for name, want := range map[string]string{"README.md": "text/html", "docs/a.md": "text/html", "docs/a.svg": "image/svg", "index.html": "text/plain"} {
		response := get(docs, "/manual/"+name)
		tu.Equal(t, name, response.Code, http.StatusOK)
		tu.Equal(t, name+" is "+want, strings.HasPrefix(response.Header().Get("Content-Type"), want), true)
	}
	tu.Equal(t, "a table is drawn", strings.Contains(get(docs, "/manual/docs/a.md").Body.String(), "<table>"), true)
	tu.Equal(t, "another file", get(docs, "/manual/notes.md").Code, http.StatusNotFound)
	tu.ErrorHas(t, manual{}.add(fstest.MapFS{"README.md": {Data: []byte("[a](gone.md)")}}, "README.md"), "gone.md")
}
