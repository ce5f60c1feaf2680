package vet

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"time"

	"github.com/taintvet/taintvet/internal/cache"
)

// go vet asks for the tool's flags before it loads any package, which takes it
// about as long as a whole run takes. So that question starts a process that
// fills the cache meanwhile. No answer depends on it: a unit only waits for it
// to end, by a lock on go vet's own directory in /proc.

func (c *command) lock() *os.File {
	f, err := os.Open(procOf(c.pid))
	if err == nil {
		_ = syscall.Flock(int(f.Fd()), syscall.LOCK_EX)
	}
	return f
}

func (c *command) startAhead() {
	if self, err := os.Executable(); err == nil && cache.Default() != nil {
		cmd := exec.Command(self, aheadFlag+strconv.Itoa(c.pid))
		cmd.ExtraFiles = []*os.File{c.lock()}
		_ = cmd.Start()
	}
}

func (c *command) awaitAhead() { _ = c.lock().Close() }

// runAhead ends with go vet, at the latest.
func (c *command) runAhead() {
	syscall.CloseOnExec(3) // the lock
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		for commandOf(c.pid) != nil {
			time.Sleep(50 * time.Millisecond)
		}
		cancel()
	}()
	if dir, err := os.Getwd(); err == nil {
		_, _, _ = c.solve(ctx, dir)
	}
}
