// Package plugin registers taintvet as a module plugin of golangci-lint.
//
// Its settings are one of:
//
//   - nothing, to find .taintvet.yaml as the taintvet command does;
//   - config: FILE, relative to the working directory;
//   - the keys of a config file, inline.
//
// Where it can tell what golangci-lint was asked to lint, it solves that program
// once, as the taintvet command does. Otherwise it goes package by package.
package plugin

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/unit"
)

func init() { register.Plugin(unit.Name, New) }

type plugin struct {
	analyzer *analysis.Analyzer
	loadMode string
}

// New reads the settings. It rejects bad ones here, where no cache can hide the error.
func New(settings any) (register.LinterPlugin, error) {
	keys, err := register.DecodeSettings[map[string]json.RawMessage](settings)
	if err != nil {
		return nil, err
	}
	gate, err := gateFor(keys)
	if err != nil {
		return nil, err
	}
	if whole := solveWhole(gate, parseCommand(os.Args[1:])); whole != nil {
		return plugin{whole, register.LoadModeSyntax}, nil
	}
	return plugin{unit.NewAnalyzer(gate, unit.Transitive), register.LoadModeTypesInfo}, nil
}

func gateFor(keys map[string]json.RawMessage) (unit.Gate, error) {
	if name, ok := keys["config"]; ok {
		var file string
		if json.Unmarshal(name, &file) != nil || len(keys) > 1 {
			return unit.Gate{}, errors.New("the setting config names a file, and stands alone; move the other settings into that file")
		}
		return unit.LoadGate(".", file)
	}
	found, err := unit.LoadGate(".", "")
	if err != nil || len(keys) == 0 {
		return found, err
	}
	if found.Config.File != "" {
		return unit.Gate{}, fmt.Errorf("there are settings both inline and in %s; keep one of the two", found.Config.File)
	}
	data, err := json.MarshalIndent(keys, "", " ")
	if err != nil {
		return unit.Gate{}, err
	}
	cfg, err := config.Parse(filepath.Join(found.Config.Root, "linters.settings.custom.taintvet"), data, config.Overrides{})
	if err != nil {
		return unit.Gate{}, err
	}
	return unit.NewGate(cfg)
}

// BuildAnalyzers makes a root of the required analyzer as well. The names of
// roots key golangci-lint's cache of issues, and its name holds a hash.
func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	return []*analysis.Analyzer{p.analyzer, p.analyzer.Requires[0]}, nil
}

func (p plugin) GetLoadMode() string { return p.loadMode }
