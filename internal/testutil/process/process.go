//go:build linux

// Package process runs other programs for tests.
package process

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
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

// Start runs a program, with its children, until the test ends, and returns its lines of output.
func Start(t *testing.T, cmd *exec.Cmd) <-chan string {
	t.Helper()
	stdout, err := cmd.StdoutPipe()
	tu.NoError(t, err)
	cmd.Stderr, cmd.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Setpgid: true}
	tu.NoError(t, cmd.Start())
	t.Cleanup(func() {
		// It may have ended already, or be suspended.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGCONT)
		_ = cmd.Wait()
	})
	lines := make(chan string, 1<<16)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(stdout); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return lines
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
