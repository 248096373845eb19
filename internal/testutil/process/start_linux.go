package process

import (
	"bufio"
	"os"
	"os/exec"
	"syscall"
	"testing"

	tu "github.com/brio-anim/brio/internal/testutil"
)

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
