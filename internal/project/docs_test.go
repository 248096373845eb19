package project

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func pages(t *testing.T) []string {
	names, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	tu.NoError(t, err)
	return append(names, filepath.Join(root, "README.md"))
}

// importable returns the packages that code in the docs may use without importing them.
func importable(t *testing.T) []string {
	others := strings.Fields(`encoding/json errors flag fmt image image/color io log math os slices strconv strings testing time
		gioui.org/app gioui.org/f32 gioui.org/gesture gioui.org/io/key gioui.org/io/pointer gioui.org/layout gioui.org/op gioui.org/op/clip gioui.org/op/paint
		gioui.org/unit gioui.org/widget gioui.org/widget/material`)
	own := strings.Fields(goCommand(t, "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./..."))
	return append(others, slices.DeleteFunc(own, func(pkg string) bool { return strings.Contains(pkg, "/internal/") })...)
}

// A Go block in the docs is a whole program, or declarations that share one
// package with the others on its page.
func TestCodeInTheDocsCompiles(t *testing.T) {
	here, err := os.Getwd()
	tu.NoError(t, err)
	scratch, overlay, imports := t.TempDir(), map[string]string{}, importable(t)
	args := []string{"build", "-overlay", filepath.Join(scratch, "overlay.json")}
	for p, page := range pages(t) {
		text := read(t, page)
		for b, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatchIndex(text, -1) {
			code, dir, header := text[block[2]:block[3]], fmt.Sprint("page", p), ""
			if strings.HasPrefix(code, "package ") {
				dir += fmt.Sprint("program", b)
			} else {
				header = "package docs\n"
				for _, pkg := range imports {
					if regexp.MustCompile(`(?m)^[^/\n]*(^|[^.\w])` + path.Base(pkg) + `\.[A-Z]`).MatchString(code) {
						header += fmt.Sprintf("import %q\n", pkg)
					}
				}
			}
			header += fmt.Sprintf("//line %s:%d\n", filepath.Base(page), strings.Count(text[:block[2]], "\n")+1)
			file := filepath.Join(scratch, fmt.Sprint(dir, "block", b, ".go"))
			tu.NoError(t, os.WriteFile(file, []byte(header+code), 0o600))
			overlay[filepath.Join(here, dir, filepath.Base(file))] = file
			args = append(args, "./internal/project/"+dir)
		}
	}
	tu.Equal(t, "the docs have code", len(overlay) > 1, true)
	config, err := json.Marshal(map[string]map[string]string{"Replace": overlay})
	tu.NoError(t, err)
	tu.NoError(t, os.WriteFile(args[2], config, 0o600))
	goCommand(t, args...)
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	for _, page := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]+)?\)`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestPicturesInTheDocs(t *testing.T) {
	if goCommand(t, "run", "./internal/cmd/plots") != read(t, filepath.Join(root, "docs", "curves.svg")) {
		t.Error("docs/curves.svg is out of date; run make media")
	}
	if size := len(read(t, filepath.Join(root, "docs", "tour.gif"))); size >= 2e6 {
		t.Errorf("docs/tour.gif is %d bytes; keep it under 2 MB", size)
	}
}
