package demos

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

func TestEveryFileIsShown(t *testing.T) {
	want := []string{"demos.go", "demos_test.go", "virtual_test.go", KitFile}
	for _, demo := range All() {
		want = append(want, demo.File)
	}
	slices.Sort(want)
	got, err := fs.Glob(files, "*.go")
	tu.NoError(t, err)
	tu.Equal(t, "files", strings.Join(got, " "), strings.Join(want, " "))
}

// A visitor copies one demo and the kit, so no demo may lean on another.
func TestADemoNeedsOnlyTheKit(t *testing.T) {
	names, err := fs.Glob(files, "*.go")
	tu.NoError(t, err)
	declaredIn, uses := map[string]string{}, map[string][]*ast.Ident{}
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, Source(name), 0)
		tu.NoError(t, err)
		for declared := range file.Scope.Objects {
			declaredIn[declared] = name
		}
		uses[name] = file.Unresolved
	}
	delete(uses, "demos.go")
	delete(uses, "demos_test.go")
	for name, idents := range uses {
		for _, ident := range idents {
			if other := declaredIn[ident.Name]; other != "" && other != KitFile {
				t.Errorf("%s uses %s from %s", name, ident.Name, other)
			}
		}
	}
}
