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

// go vet asks for the tool's flags first, and then loads packages for seconds on
// one core. A whole run starts then, in a process that only fills the cache. The unit
// that answers waits its turn and runs the driver again, so nothing depends on that process.

// startEarly starts the process, if the run will be whole.
func startEarly() {
	if tool, err := os.Executable(); err == nil && cache.Default() != nil && parentCommand() != nil {
		_ = exec.Command(tool, earlyFlag+strconv.Itoa(os.Getppid())).Start()
	}
}

// runEarly is the process. It ends when go vet does.
func runEarly(pid int) {
	c := commandOf(pid)
	goVet, err := os.FindProcess(pid)
	if c == nil || err != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		defer cancel()
		for goVet.Signal(syscall.Signal(0)) == nil {
			time.Sleep(50 * time.Millisecond)
		}
	}()
	_, _ = c.solve(ctx)
}

// turnFile is one that only this user can open, and that goes with go vet.
func (c *command) turnFile() string { return processDir(c.pid) + "environ" }

// takeTurn waits for the other process of this go vet, if it is solving.
func (c *command) takeTurn() (done func()) {
	f, err := os.Open(c.turnFile())
	if err != nil {
		return func() {}
	}
	_ = syscall.Flock(int(f.Fd()), syscall.LOCK_EX)
	return func() { _ = f.Close() }
}
