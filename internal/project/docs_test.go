package project

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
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

var media = flag.Bool("media", false, "draw the pictures in docs/pictures again")

// pictured returns the pages whose picture is drawn from their own code, by a file in testdata/pictures.
func pictured(t *testing.T) (names []string) {
	files, err := filepath.Glob(filepath.Join("testdata", "pictures", "*_test.go"))
	tu.NoError(t, err)
	for _, file := range files {
		if name := strings.TrimSuffix(filepath.Base(file), "_test.go"); name != "kit" {
			names = append(names, name)
		}
	}
	return names
}

// importable returns the packages that code in the docs may use without importing them.
func importable(t *testing.T) []string {
	others := strings.Fields(`encoding/json errors flag fmt image image/color io log math os slices strconv strings testing time
		gioui.org/app gioui.org/f32 gioui.org/gesture gioui.org/io/key gioui.org/io/pointer gioui.org/layout gioui.org/op gioui.org/op/clip gioui.org/op/paint
		gioui.org/unit gioui.org/widget gioui.org/widget/material`)
	own := strings.Fields(goCommand(t, "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./..."))
	return append(others, slices.DeleteFunc(own, func(pkg string) bool { return within(pkg, `brio/(gioanim/)?internal|brio/gioexample`) })...)
}

// docsBuild is the docs' code, laid over this directory as packages.
type docsBuild struct {
	t             *testing.T
	here, scratch string
	overlay       map[string]string
}

func (d *docsBuild) add(dir, name, code string) {
	file := filepath.Join(d.scratch, dir+"-"+name)
	tu.NoError(d.t, os.WriteFile(file, []byte(code), 0o600))
	d.overlay[filepath.Join(d.here, dir, name)] = file
}

func (d *docsBuild) run(verb string, args ...string) {
	config, err := json.Marshal(map[string]map[string]string{"Replace": d.overlay})
	tu.NoError(d.t, err)
	file := filepath.Join(d.scratch, "overlay.json")
	tu.NoError(d.t, os.WriteFile(file, config, 0o600))
	goCommand(d.t, append([]string{verb, "-overlay", file}, args...)...)
}

var (
	goBlock  = regexp.MustCompile("(?s)```go\n(.*?)```")
	function = regexp.MustCompile(`(?m)^func (?:\(.*?\) )?(\w+)`)
)

// withImports makes a file of a block, with the packages that it names.
func withImports(code string, imports []string, page string, line int) string {
	header := "package docs\n"
	for _, pkg := range imports {
		if regexp.MustCompile(`(?m)^[^/\n]*(^|[^.\w])` + path.Base(pkg) + `\.[A-Z]`).MatchString(code) {
			header += fmt.Sprintf("import %q\n", pkg)
		}
	}
	return header + fmt.Sprintf("//line %s:%d\n", page, line) + code
}

// A Go block in the docs is a whole program, which internal/e2e runs in a window, or declarations
// that share one package with the others on its page, which the page's file in testdata runs.
func TestCodeInTheDocsRuns(t *testing.T) {
	here, err := os.Getwd()
	tu.NoError(t, err)
	d, imports := &docsBuild{t, here, t.TempDir(), map[string]string{}}, importable(t)
	shortNames := goBlock.FindStringSubmatch(read(t, filepath.Join(root, "docs", "recipes.md")))[1]
	var programs, packages []string
	for _, page := range pages(t) {
		text, name, all := read(t, page), strings.TrimSuffix(filepath.Base(page), ".md"), ""
		for b, block := range goBlock.FindAllStringSubmatchIndex(text, -1) {
			code := text[block[2]:block[3]]
			if strings.HasPrefix(code, "package ") {
				dir := fmt.Sprint(name, "program", b)
				d.add(dir, "main.go", code)
				programs = append(programs, "./internal/project/"+dir)
				continue
			}
			d.add(name, fmt.Sprint("block", b, "_test.go"), withImports(code, imports, name+".md", strings.Count(text[:block[2]], "\n")+1))
			all += code
		}
		if all == "" {
			continue
		}
		if !strings.Contains(all, "C = layout.Context") {
			d.add(name, "names_test.go", withImports(shortNames, imports, "recipes.md", 1))
		}
		for _, file := range []string{name, "screen"} {
			code := read(t, filepath.Join("testdata", file+"_test.go"))
			d.add(name, "run"+file+"_test.go", code)
			all += code
		}
		if slices.Contains(pictured(t), name) {
			for _, file := range []string{name, "kit"} {
				d.add(name, "picture"+file+"_test.go", read(t, filepath.Join("testdata", "pictures", file+"_test.go")))
			}
		}
		for _, match := range function.FindAllStringSubmatch(strings.Join(goBlock.FindAllString(text, -1), "\n"), -1) {
			if uses := regexp.MustCompile(`\b`+match[1]+`\b`).FindAllString(all, 2); len(uses) < 2 && match[1] != "main" && !strings.HasPrefix(match[1], "Test") {
				t.Errorf("%s.md: no test runs %s", name, match[1])
			}
		}
		packages = append(packages, name)
	}

	d.run("build", append([]string{"-o", os.DevNull}, programs...)...)
	args := []string{"-c", "-vet=off", "-o", d.scratch + string(filepath.Separator)}
	for _, name := range packages {
		args = append(args, "./internal/project/"+name)
	}
	d.run("test", args...)
	for _, name := range packages {
		run := exec.Command(filepath.Join(d.scratch, name+".test"), "-test.v")
		if *media && slices.Contains(pictured(t), name) {
			run.Args = append(run.Args, "-picture", filepath.Join(root, "docs", "pictures", name+".gif"))
		}
		out, err := run.CombinedOutput()
		if err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Errorf("%s.md: %v\n%s", name, err, out)
		}
	}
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
	size := len(read(t, filepath.Join(root, "docs", "tour.gif")))
	for _, name := range pictured(t) {
		size += len(read(t, filepath.Join(root, "docs", "pictures", name+".gif")))
		if !strings.Contains(read(t, filepath.Join(root, "docs", name+".md")), "](pictures/"+name+".gif)") {
			t.Errorf("%s.md does not show its picture", name)
		}
	}
	if size >= 3e6 {
		t.Errorf("the docs' GIFs have %d bytes; keep them under 3 MB in all", size)
	}
}
