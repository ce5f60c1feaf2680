package driver

import (
	"fmt"
	gobuild "go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/modfile"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/engine"
)

// inputs is what go list reads, but for the packages that a version fixes.
type inputs struct {
	hash cache.Hash
	// texts holds the files that were read, as they were.
	texts map[string][]byte
	// names holds all that was looked at.
	names []string
	// seen holds the directories and the modules' files that are in the hash.
	seen map[string]bool
}

// inputsOf returns nil if go list may go by more than the files of a module or a workspace.
func (l *loader) inputsOf(list []listing) *inputs {
	inWorkspace := l.env.GOWORK != "" && l.env.GOWORK != "off"
	if l.Tests || !inWorkspace && filepath.Base(l.env.GOMOD) != "go.mod" || strings.Contains(l.env.GOFLAGS, "-modfile") ||
		slices.ContainsFunc(l.Patterns, func(p string) bool { return !gobuild.IsLocalImport(p) || strings.HasSuffix(p, ".go") }) {
		return nil
	}
	in := &inputs{hash: cache.NewHash("inputs").Text(fmt.Sprintf("%q", l.env)), seen: map[string]bool{}, texts: map[string][]byte{}}
	if inWorkspace {
		in.workspace(l.env.GOWORK)
	} else {
		in.mainModule(filepath.Dir(l.env.GOMOD))
	}
	for _, pattern := range l.Patterns {
		if above, _, wild := strings.Cut(pattern, "..."); wild {
			clear(in.seen) // a directory may have been seen without those below it
			in.directory(filepath.Join(l.Dir, filepath.Dir(above+"x")), true)
		}
	}
	for _, m := range list {
		frozen := l.frozen(&pkg{listing: m})
		switch {
		case m.Module != nil && m.Module.Dir != "" && frozen:
			in.exists(m.Module.Dir)
		case m.Module != nil && m.Module.Dir != "":
			in.module(m.Module.Dir)
		}
		if !frozen {
			in.directory(m.Dir, false)
		}
	}
	return in
}

func (in *inputs) first(name string) bool {
	first := !in.seen[name]
	in.seen[name] = true
	return first
}

func (in *inputs) exists(name string) {
	if in.first(name) {
		_, err := os.Stat(name)
		in.note(name, err)
	}
}

func (in *inputs) note(name string, err error) {
	in.hash.Text(name, fmt.Sprint(err))
	in.names = append(in.names, name)
}

// areOlder reports whether none has been written since some time.
func (in *inputs) areOlder(than time.Time) bool {
	return !slices.ContainsFunc(in.names, func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && !info.ModTime().Before(than)
	})
}

// file adds a part of a file, and returns all of it.
func (in *inputs) file(name string, part func([]byte) []byte) []byte {
	text, err := os.ReadFile(name)
	in.note(name, err)
	if in.hash.Bytes(part(text)); err == nil {
		in.texts[name] = text
	}
	return text
}

func whole(text []byte) []byte { return text }

func (in *inputs) module(dir string) {
	for _, name := range []string{"go.mod", "go.sum", "vendor/modules.txt"} {
		if name = filepath.Join(dir, name); in.first(name) {
			in.file(name, whole)
		}
	}
}

func (in *inputs) workspace(name string) {
	dir := filepath.Dir(name)
	in.file(name+".sum", whole)
	if work, err := modfile.ParseWork(name, in.file(name, whole), nil); err == nil {
		for _, member := range work.Use {
			in.mainModule(within(dir, member.Path))
		}
		in.replacements(dir, work.Replace)
	}
	in.module(dir) // for its vendor directory
}

func (in *inputs) mainModule(dir string) {
	name := filepath.Join(dir, "go.mod")
	in.seen[name] = true
	if mod, err := modfile.Parse(name, in.file(name, whole), nil); err == nil {
		in.replacements(dir, mod.Replace)
	}
	in.module(dir)
}

// replacements adds those that are directories. One that supplies no package can still raise another module's version.
func (in *inputs) replacements(dir string, list []*modfile.Replace) {
	for _, r := range list {
		if r.New.Version == "" {
			in.module(within(dir, r.New.Path))
		}
	}
}

// directory adds the names of a directory's files and the heads of its Go files, and if asked those below it.
func (in *inputs) directory(dir string, below bool) {
	if !in.first(dir) {
		return
	}
	entries, err := os.ReadDir(dir)
	in.note(dir, err)
	for _, e := range entries {
		switch name, path := e.Name(), filepath.Join(dir, e.Name()); {
		case e.Type()&fs.ModeDir != 0:
			if below && name != "testdata" && name != "vendor" && !strings.ContainsAny(name[:1], "._") {
				in.directory(path, true)
			}
		case filepath.Ext(name) == ".go" && !engine.IsTest(name):
			in.file(path, head)
		case name == "go.mod" || slices.Contains([]string{".go", ".h", ".hh", ".hpp", ".hxx"}, filepath.Ext(name)):
			in.hash.Text(path)
		}
	}
}

// head returns a Go file as far as the end of its imports.
func head(text []byte) []byte {
	f, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return text
	}
	return text[:min(int(f.End()-f.FileStart), len(text))]
}
