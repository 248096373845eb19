// Package process runs other programs for tests.
package process

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tu "github.com/brio-anim/brio/internal/testutil"
)

// Patience only bounds a test that is failing; nothing waits it out.
const Patience = 3 * time.Minute

// NoBus is a setting for a program's environment that keeps it off the machine's session bus.
const NoBus = "DBUS_SESSION_BUS_ADDRESS=disabled:"

// Root returns the folder of brio's module, also from a module nested in it.
func Root(t *testing.T) string {
	t.Helper()
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/brio-anim/brio").Output()
	tu.NoError(t, err)
	return strings.TrimSpace(string(dir))
}

// Build builds the program in a folder below Root.
func Build(t *testing.T, dir string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), filepath.Base(dir))
	cmd := exec.Command("go", "build", "-o", program, ".")
	cmd.Dir = filepath.Join(Root(t), dir)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("building %s: %v\n%s", dir, err, out)
	}
	return program
}

// NextLine waits for a line of output.
func NextLine(t *testing.T, lines <-chan string) string {
	t.Helper()
	select {
	case line, open := <-lines:
		if open {
			return line
		}
		t.Fatal("the program ended")
	case <-time.After(Patience):
		t.Fatal("the program printed nothing more")
	}
	return ""
}

// WaitUntil polls until something has happened.
func WaitUntil(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}
