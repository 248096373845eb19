//go:build (linux && !android) || (windows && wine)

package system_test

import (
	"os"
	"os/exec"
	"testing"
)

// inOwnProcess reports whether the test has a process to itself, and if not, runs it in one.
// A test of a Scene needs that, since the scenes' watcher lasts as long as the process.
func inOwnProcess(t *testing.T) bool {
	t.Helper()
	const child = "BRIO_TEST_CHILD"
	if os.Getenv(child) != "" {
		return true
	}
	self := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	self.Env = append(os.Environ(), child+"=1")
	if out, err := self.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return false
}
