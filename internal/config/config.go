// Package config reads what the user has chosen: the config file, the flags
// that override it, and the directives in the code.
//
// Nothing is ignored. A key, word or first-party name that means nothing is an
// error that gives its place and the nearest valid spelling.
package config

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/model/decode"
	"github.com/taintvet/taintvet/sinks"
)

// A Config is the user's choices. It does not change once it is made.
type Config struct {
	// File is the absolute path of the config file, or "" if there is none.
	File string
	// Root is the directory of File; or else the root of the repository, or
	// of the module, or the working directory.
	Root string

	policy   model.Policy
	actions  [sinks.NumRules]Action
	failOn   sinks.Severity
	exclude  []string
	mentions []decode.Mention
	digest   [sha256.Size]byte
}

// Overrides holds the flags that stand above the file. Trust adds to its list.
type Overrides struct {
	Profile, FailOn string
	Trust           []string
}

// ErrUsage is wrapped by the errors for bad [Overrides].
var ErrUsage = errors.New("bad flag")

// Parse reads a config in YAML or JSON. The file need not exist: it names the
// config in messages, and its directory is the root.
func Parse(file string, data []byte, o Overrides) (*Config, error) {
	root, err := filepath.Abs(filepath.Dir(file))
	if err != nil {
		return nil, err
	}
	c := &Config{Root: root, digest: sha256.Sum256(data)}
	if file != "" {
		c.File = filepath.Join(root, filepath.Base(file))
	}
	s := settings{entries: decode.Decoder{File: c.File}, failOn: sinks.Low}
	if err := decode.Document(file, data, s.grammar()); err != nil {
		return nil, err
	}
	if err := s.override(o); err != nil {
		return nil, fmt.Errorf("%w %w", ErrUsage, err)
	}
	c.policy, c.actions = s.resolve()
	c.failOn, c.exclude, c.mentions = s.failOn, s.exclude, s.entries.Mentions
	return c, nil
}

// Policy returns what the engine needs to know.
func (c *Config) Policy() *model.Policy { return &c.policy }

// Hash returns a digest, in hex, of everything that changes a result.
func (c *Config) Hash() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %x %d %d %d %t",
		c.File, c.Root, c.digest, c.policy.Kinds, c.actions, c.failOn, c.policy.AnyContent))
	return hex.EncodeToString(sum[:])
}

// Action returns what is done with the findings of a rule.
func (c *Config) Action(r sinks.Rule) Action { return c.actions[r] }

// Blocks reports whether such a finding fails the run.
func (c *Config) Blocks(r sinks.Rule, s sinks.Severity) bool {
	return c.actions[r] == Block && s >= c.failOn
}

// Excludes reports whether the findings in a file are left out: whether a glob
// matches the file or a directory that it is in.
func (c *Config) Excludes(absFile string) bool {
	rel, err := filepath.Rel(c.Root, absFile)
	if err != nil {
		rel = absFile
	}
	for _, glob := range c.exclude {
		name := rel
		if filepath.IsAbs(glob) {
			name = absFile
		}
		if doublestar.MatchUnvalidated(glob+"{,/**}", filepath.ToSlash(name)) {
			return true
		}
	}
	return false
}
