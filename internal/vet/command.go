package vet

import (
	"flag"
	"fmt"
	"go/build"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/taintvet/taintvet/internal/enclosing"
	"github.com/taintvet/taintvet/internal/unit"
)

// A command is the go vet that started this process.
type command struct {
	dir, tags string
	patterns  []string
	asJSON    bool
}

// parentCommand returns the command if one run of the standalone driver can
// answer it, or else nil. The protocol does not tell it, but Linux does.
func parentCommand() *command {
	parent := fmt.Sprintf("/proc/%d/", os.Getppid())
	line, err := os.ReadFile(parent + "cmdline")
	if err != nil || unit.IsForced() || buildCache() == "" || strings.Contains(os.Getenv("GOFLAGS"), "-overlay=") {
		return nil
	}
	c := parseCommand(strings.Split(strings.TrimSuffix(string(line), "\x00"), "\x00")[1:])
	if c == nil {
		return nil
	}
	if c.dir, err = directoryOf(parent); err != nil || !hasOneConfig(enclosing.Workspace(c.dir)) {
		return nil
	}
	return c
}

// directoryOf returns a process's directory as it spells it, links and all.
func directoryOf(process string) (string, error) {
	dir, err := os.Readlink(process + "cwd")
	environment, _ := os.ReadFile(process + "environ")
	for variable := range strings.SplitSeq(string(environment), "\x00") {
		if spelled, ok := strings.CutPrefix(variable, "PWD="); ok && filepath.IsAbs(spelled) {
			if resolved, err := filepath.EvalSymlinks(spelled); err == nil && resolved == dir {
				return spelled, nil
			}
		}
	}
	return dir, err
}

// hasOneConfig reports whether all members of a workspace, if there is one, surely find the same config and baseline.
func hasOneConfig(workspace string) bool {
	if workspace == "" {
		return true
	}
	text, err := os.ReadFile(workspace)
	if named := os.Getenv("TAINTVET_CONFIG"); err != nil || named != "" && !filepath.IsAbs(named) {
		return false
	}
	work, err := modfile.ParseWork(workspace, text, nil)
	if err != nil {
		return false
	}
	for _, member := range work.Use {
		if !filepath.IsLocal(member.Path) {
			return false
		}
		for dir := filepath.Clean(member.Path); dir != "."; dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(filepath.Join(filepath.Dir(workspace), dir))
			if err != nil || slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == ".git" || strings.HasPrefix(e.Name(), ".taintvet") }) {
				return false
			}
		}
	}
	return true
}

// parseCommand returns nil for a flag that may change what is built, other than
// -tags, and for a pattern that may name more than first-party packages.
func parseCommand(args []string) *command {
	c, flags := new(command), flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.tags, "tags", "", "")
	flags.BoolVar(&c.asJSON, "json", false, "")
	for _, name := range []string{"C", "c", "p", "vettool"} {
		flags.String(name, "", "")
	}
	for _, name := range []string{"a", "v", "x"} {
		flags.Bool(name, false, "")
	}
	if flags.Parse(args) != nil || flags.Arg(0) != "vet" || flags.Parse(flags.Args()[1:]) != nil {
		return nil
	}
	if c.patterns = flags.Args(); len(c.patterns) == 0 {
		c.patterns = []string{"."}
	}
	if slices.ContainsFunc(c.patterns, func(p string) bool { return !build.IsLocalImport(p) || strings.HasSuffix(p, ".go") }) {
		return nil
	}
	return c
}
