package project

import (
	"go/version"
	"os"
	"os/exec"
	"strings"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

const (
	module = "github.com/brio-anim/brio"
	root   = "../.."
)

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = root, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, &stderr)
	}
	return string(out)
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	tu.NoError(t, err)
	return string(data)
}

func TestNothingNeedsANewerGoThanGio(t *testing.T) {
	gio := strings.TrimSpace(goCommand(t, "list", "-m", "-f", "{{.GoVersion}}", "gioui.org"))
	for line := range strings.Lines(goCommand(t, "list", "-deps", "-test", "-f", "{{with .Module}}{{.GoVersion}} {{.Path}}{{end}}", "./...")) {
		if needs, _, _ := strings.Cut(line, " "); version.Compare("go"+needs, "go"+gio) > 0 {
			t.Errorf("Gio needs Go %s, but this needs %s", gio, line)
		}
	}
}
