package vet

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
)

// idleVet starts a process that has go vet's command line, in a copy of the shared module.
func idleVet(t *testing.T) *exec.Cmd {
	module, err := txtar.ParseFile("testdata/shared/module.txtar")
	check(err)
	files, err := txtar.FS(module)
	check(err)
	cmd := exec.Command(os.Args[0], "vet", "./...")
	cmd.Dir = t.TempDir()
	check(os.CopyFS(cmd.Dir, files))
	stdin, err := cmd.StdinPipe()
	check(err)
	check(cmd.Start())
	t.Cleanup(func() {
		check(stdin.Close())
		check(cmd.Wait())
	})
	t.Setenv("GOCACHE", filepath.Join(t.TempDir(), "go"))
	t.Setenv("TAINTVET_CACHE", t.TempDir())
	return cmd
}

func TestEarlyRunLeavesNoWork(t *testing.T) {
	goVet := idleVet(t)
	runEarly(goVet.Process.Pid)
	cfg, err := config.Load(goVet.Dir, "", config.Overrides{})
	check(err)
	out, err := driver.Run(t.Context(), driver.Options{Dir: goVet.Dir, Config: cfg})
	check(err)
	if out.Work.Lowered+out.Work.Solved > 0 {
		t.Errorf("the run after it did %+v", out.Work)
	}
}

func TestOneTurnAtATime(t *testing.T) {
	c := commandOf(idleVet(t).Process.Pid)
	other, err := os.Open(c.turnFile())
	check(err)
	defer other.Close()
	done := c.takeTurn()
	if syscall.Flock(int(other.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil {
		t.Error("a second turn began during the first")
	}
	done()
	if err := syscall.Flock(int(other.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		t.Errorf("the first turn has not ended: %v", err)
	}
}
