package demos

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"reflect"
	"slices"
	"strings"
)

// mainSource opens a window on a demo, whose type it is given.
const mainSource = `package demos

import (
	"log"
	"os"

	"gioui.org/app"
	"gioui.org/font/gofont"
	"gioui.org/op"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/widget/material"

	"github.com/brio-anim/brio/gioanim"
)

func main() {
	// A browser has no system fonts, so the program brings its own.
	theme.Shaper = text.NewShaper(text.WithCollection(gofont.Collection()))
	go func() {
		if err := run(new(app.Window)); err != nil {
			log.Fatal(err)
		}
		os.Exit(0)
	}()
	app.Main()
}

func run(window *app.Window) error {
	var (
		ops   op.Ops
		scene gioanim.Scene
		demo  %s
	)
	window.Option(app.Title(%q), app.Size(360, %d))
	for {
		switch e := window.Event().(type) {
		case app.DestroyEvent:
			return e.Err
		case app.FrameEvent:
			gtx := app.NewContext(&ops, e)
			paint.Fill(gtx.Ops, mist)
			scene.Layout(gtx, demo.Layout)
			e.Frame(gtx.Ops)
		}
	}
}

var theme = material.NewTheme()
`

const programHeader = `// This is the demo %q, from brio's showcase.
//
// Save this as main.go in a new folder beside a clone of brio, and run:
//
//	go mod init demo
//	%s
//	go mod tidy
//	go run .
package main
`

// InstallLine points a module at a clone of brio, which is not published.
const InstallLine = "go mod edit -replace github.com/brio-anim/brio=../brio"

// declaration is a top-level declaration of a Go file.
type declaration struct {
	// text includes its comment.
	text string
	// names are what it declares. A method counts as a part of its type.
	names []string
	// uses are the names in it that are declared elsewhere.
	uses []string
}

// Program returns the demo as a whole program in one file: the demo, a window, and the helpers that those use.
func (d Demo) Program() string {
	window := fmt.Sprintf(mainSource, reflect.TypeOf(d.widget).Elem().Name(), d.Title, Height)
	var imports []string
	var declarations []declaration
	for _, source := range []string{d.Source(), window, read("kit.go"), read("kitinput.go"), lookSource()} {
		paths, declared := split(source)
		imports, declarations = append(imports, paths...), append(declarations, declared...)
	}
	used := reachable(declarations, "main")
	imports = slices.DeleteFunc(imports, func(p string) bool { return !used[packageName(p)] })

	var program strings.Builder
	fmt.Fprintf(&program, programHeader, d.Title, InstallLine)
	program.WriteString(importBlock(imports))
	for _, decl := range declarations {
		if decl.isIn(used) {
			program.WriteString("\n" + decl.text + "\n")
		}
	}
	return program.String()
}

// split returns a Go file's import paths and its other declarations.
func split(source string) (imports []string, declarations []declaration) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, parser.ParseComments)
	if err != nil {
		panic(err) // The files are compiled in.
	}
	for _, spec := range file.Imports {
		imports = append(imports, strings.Trim(spec.Path.Value, `"`))
	}
	for _, node := range file.Decls {
		start, names := declared(node)
		decl := declaration{text: source[positions.Position(start).Offset:positions.Position(node.End()).Offset], names: names}
		for part := range ast.Preorder(node) {
			// Fields and local variables are neither unresolved nor in the file's scope.
			if name, ok := part.(*ast.Ident); ok && (slices.Contains(file.Unresolved, name) || name.Obj != nil && name.Obj == file.Scope.Lookup(name.Name)) {
				decl.uses = append(decl.uses, name.Name)
			}
		}
		declarations = append(declarations, decl)
	}
	return imports, declarations
}

// declared returns where a declaration's comment starts, and the names that it declares.
func declared(node ast.Decl) (start token.Pos, names []string) {
	var comment *ast.CommentGroup
	switch node := node.(type) {
	case *ast.FuncDecl:
		comment, names = node.Doc, []string{node.Name.Name}
		if node.Recv != nil {
			// Every method here has a pointer for its receiver.
			names[0] = node.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name
		}
	case *ast.GenDecl:
		comment = node.Doc
		for _, spec := range node.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	if comment != nil {
		return comment.Pos(), names
	}
	return node.Pos(), names
}

func (d declaration) isIn(names map[string]bool) bool {
	return slices.ContainsFunc(d.names, func(name string) bool { return names[name] })
}

// reachable returns the names, of declarations and of packages, that root needs.
func reachable(declarations []declaration, root string) map[string]bool {
	used := map[string]bool{root: true}
	for known := 0; known < len(used); {
		known = len(used)
		for _, decl := range declarations {
			if decl.isIn(used) {
				for _, name := range decl.uses {
					used[name] = true
				}
			}
		}
	}
	return used
}

func packageName(importPath string) string { return path.Base(strings.TrimSuffix(importPath, "/v2")) }

// importBlock groups paths as the project does: the standard library's, Gio's and brio's.
func importBlock(paths []string) string {
	slices.Sort(paths)
	var groups [3]string
	for _, p := range slices.Compact(paths) {
		host, _, _ := strings.Cut(p, "/")
		groups[slices.Index([]string{"gioui.org", "github.com"}, host)+1] += fmt.Sprintf("\t%q\n", p)
	}
	return "\nimport (\n" + strings.Join(groups[:], "\n") + ")\n"
}
