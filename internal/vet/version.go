package vet

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/enclosing"
	"github.com/taintvet/taintvet/internal/unit"
)

// printVersion prints the tool's part of every cache key.
//
// It runs in the user's directory, but a unit runs in its package's and cannot
// learn the user's. So a unit looks for the config from the root of its module,
// and the version covers what is found from each first-party module's root.
func printVersion() error {
	tool, err := cache.Tool()
	if err != nil {
		return err
	}
	whole := parentCommand() != nil
	h := cache.NewHash("vet").Key(tool).Text(strconv.FormatBool(buildCache() == ""), strconv.FormatBool(whole))
	wd, err := os.Getwd()
	if err != nil {
		return err
	}
	here, err := unit.LoadGate(wd, "")
	if err != nil {
		return err
	}
	if root := enclosing.Module(wd); root != wd {
		if seen, err := unit.LoadGate(root, ""); err != nil || seen.Config.File != here.Config.File {
			return fmt.Errorf("go vet looks for the config from the module's root, and would miss this one; set TAINTVET_CONFIG=%s", here.Config.File)
		}
	}
	var roots []string
	if !whole { // which caches nothing that depends on a config
		if roots, err = mainModules(); err != nil {
			return err
		}
	}
	for _, root := range roots {
		g, err := unit.LoadGate(root, "")
		if err != nil {
			return err
		}
		h.Text(root).Key(g.Hash()) // -trimpath takes the directory out of go vet's own key
	}
	fmt.Printf("%s version devel buildID=%s\n", unit.Name, h.Sum())
	return nil
}

// mainModules returns the roots of the main module and its workspace.
func mainModules() (roots []string, err error) {
	cmd := exec.Command("go", "list", "-m", "-f={{.Dir}}")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the main modules, without which only the standalone driver works: %w", err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' }), nil
}
