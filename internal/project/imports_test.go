package project

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Dir                  string
	Standard                         bool
	GoFiles, CgoFiles, Imports, Deps []string
}

// everyPackage returns the module's packages and all that they depend on.
func everyPackage(t *testing.T) map[string]listed {
	all := map[string]listed{}
	for list := json.NewDecoder(strings.NewReader(goCommand(t, "list", "-deps", "-json", "./..."))); list.More(); {
		var pkg listed
		tu.NoError(t, list.Decode(&pkg))
		all[pkg.ImportPath] = pkg
	}
	return all
}

// within reports whether a package is one that the pattern names, or is below
// one. In a pattern, the module's path is written "brio".
func within(pkg, pattern string) bool {
	return regexp.MustCompile(`^(` + pattern + `)(/|$)`).MatchString(strings.Replace(pkg, module, "brio", 1))
}

const (
	core    = `brio/(frame|spring|tween|internal)`
	library = `brio/(frame|spring|tween|gioanim)`
	// binding is what a program pays for gioanim: no window, GPU or text.
	binding = core + `|brio/gioanim$|brio/gioanim/(internal|system)|gioui.org/(f32|gesture|internal|io|layout|op|unit)|golang.org/x|github.com/godbus/dbus`
)

// dependencies gives what packages may reach, besides the standard library. The first row that fits counts.
var dependencies = []struct{ packages, allowed string }{
	{`brio/gioanim/animtest/film`, `.*`},
	{`brio/gioanim/scrollbar`, `gioui.org|golang.org/x|github.com/go-text`},
	{`brio/gioanim/system`, `github.com/godbus/dbus|golang.org/x/sys`},
	{`brio/gioanim/lottie`, binding + `|brio/gioanim/lottie`},
	{`brio/gioanim`, binding},
	{core, core},
}

// layers gives what packages may not import themselves. Every row that fits counts.
var layers = []struct{ packages, barred, because string }{
	{library, `gioui.org/app`, "the program owns its window"},
	{`brio/gioanim$|brio/gioanim/(internal|shape)`, `golang.org/x/text`, "only token files are decoded"},
	{`brio/gioanim/internal`, `brio/gioanim$`, "imports point one way"},
	{`brio/gioanim/internal/engine`, `gioui.org/(gesture|io/pointer|op/clip|op/paint)`, "it has no widget, pointer or paint"},
	{`brio/gioanim/internal/grip`, `brio/(tween|internal/(damped|rubber))`, "it moves nothing itself"},
	{`brio/gioanim/internal/axis`, `gioui.org/(gesture|io)`, "it reads no input"},
	{`brio/gioanim/internal/motiontext`, `gioui.org`, "it only reads text"},
	{`brio/gioanim$`, `gioui.org/(io|op/(clip|paint))`, "it only forwards: input and drawing are its subsystems'"},
	{`brio/gioanim/(animtest|shape|tokens|overlay|nav|lottie)`, `brio/gioanim/internal`, "it is built on the exported API"},
	{`brio/tween/ease|brio/gioanim/internal/motiontext`, `regexp|html`, "every program would pay for it"},
	{`brio/internal/(path|outline|svg)`, `gioui.org|brio/(tween|spring|frame|gioanim)`, "it is geometry alone"},
	{`brio/gioexample`, `brio/(gioanim/)?internal`, "it shows the exported API"},
	{`brio/gioexample/(ui|demos)`, `brio/gioexample`, "it knows nothing of the pages"},
	{`brio/gioexample/inbox`, `brio/gioexample/(pages|demos)`, "it is an app of its own"},
	{`brio/gioexample/pages`, `brio/gioexample/inbox`, "only the shell joins them"},
}

// subsystems gives, for each package in gioanim/internal, the others that it may import.
var subsystems = map[string]string{
	"engine":     "",
	"probe":      "",
	"pixels":     "",
	"motiontext": "engine",
	"axis":       "engine",
	"locate":     "engine probe",
	"grip":       "engine locate",
	"draw":       "engine probe",
	"glide":      "engine draw probe",
	"page":       "engine draw",
	"drag":       "engine draw glide grip axis",
	"pager":      "engine draw locate glide grip axis",
	"zoom":       "engine draw probe glide grip axis",
	"scroll":     "engine draw probe locate glide grip axis",
	"keyed":      "engine draw locate glide grip page scroll",
}

func TestSubsystemsKeepToTheirWalls(t *testing.T) {
	const prefix = module + "/gioanim/internal/"
	for path, pkg := range everyPackage(t) {
		name, isSubsystem := strings.CutPrefix(path, prefix)
		if !isSubsystem {
			continue
		}
		allowed, listed := subsystems[name]
		if !listed {
			t.Errorf("no row says what %s may import", name)
		}
		for _, imported := range pkg.Imports {
			if other, ok := strings.CutPrefix(imported, prefix); ok && !slices.Contains(strings.Fields(allowed), other) {
				t.Errorf("%s imports %s", name, other)
			}
		}
	}
}

func TestGioanimIsAThinLayer(t *testing.T) {
	var own, inSubsystems int
	for path, pkg := range everyPackage(t) {
		for _, name := range pkg.GoFiles {
			switch {
			case within(path, `brio/gioanim$`):
				own += strings.Count(read(t, filepath.Join(pkg.Dir, name)), "\n")
			case within(path, `brio/gioanim/internal`):
				inSubsystems += strings.Count(read(t, filepath.Join(pkg.Dir, name)), "\n")
			}
		}
	}
	if own == 0 || 3*own > inSubsystems {
		t.Errorf("gioanim has %d lines, and its subsystems %d; move workings out of it", own, inSubsystems)
	}
}

func TestPackagesDependOnlyOnWhatTheyNeed(t *testing.T) {
	all := everyPackage(t)
	for path, pkg := range all {
		if !within(path, `brio`) || within(path, `brio/(bench|gioexample|internal)`) {
			continue
		}
		row := slices.IndexFunc(dependencies, func(row struct{ packages, allowed string }) bool { return within(path, row.packages) })
		if row < 0 {
			t.Errorf("no row says what %s may depend on", path)
			continue
		}
		mayUseC := within(path, `brio/gioanim/animtest/film`)
		for _, dep := range pkg.Deps {
			if !all[dep].Standard && !within(dep, dependencies[row].allowed) {
				t.Errorf("%s depends on %s", path, dep)
			}
			if len(all[dep].CgoFiles) > 0 && !all[dep].Standard && !mayUseC { // The standard library builds without it too.
				t.Errorf("%s needs cgo for %s", path, dep)
			}
		}
	}
}

func TestNoTestReadsTheMachinesSetting(t *testing.T) {
	const pin = module + "/internal/virtual/always"
	for line := range strings.Lines(goCommand(t, "list", "-test", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")) {
		names := strings.Fields(line)
		// The tests of package system have a bus of their own.
		if path, isTest := strings.CutSuffix(names[0], ".test"); isTest && !within(path, `brio/gioanim/system`) &&
			slices.Contains(names, module+"/gioanim") && !slices.Contains(names, pin) {
			t.Errorf("the tests of %s can lay out a Scene, so they must import %s", path, pin)
		}
	}
}

func TestImportsKeepToTheirLayers(t *testing.T) {
	for path, pkg := range everyPackage(t) {
		for _, layer := range layers {
			if !within(path, layer.packages) {
				continue
			}
			for _, imported := range pkg.Imports {
				if within(imported, layer.barred) {
					t.Errorf("%s imports %s, but %s", path, imported, layer.because)
				}
			}
		}
	}
}

func TestOnlyPackageSystemStartsGoroutines(t *testing.T) {
	for path, pkg := range everyPackage(t) {
		if !within(path, library) || within(path, `brio/gioanim/(system|animtest/film)`) {
			continue
		}
		for _, name := range pkg.GoFiles {
			files := token.NewFileSet()
			file, err := parser.ParseFile(files, filepath.Join(pkg.Dir, name), nil, 0)
			tu.NoError(t, err)
			for node := range ast.Preorder(file) {
				if _, starts := node.(*ast.GoStmt); starts {
					t.Errorf("%s starts a goroutine", files.Position(node.Pos()))
				}
			}
		}
	}
}
