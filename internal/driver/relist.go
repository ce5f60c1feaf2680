package driver

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	gobuild "go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/engine"
)

// A lastListing is what go list said, which takes most of a run that has little
// else to do, and the hash of all that it went by.
type lastListing struct {
	Packages []listing
	Inputs   cache.Key
}

// list returns the packages, and sets the environment.
func (l *loader) list(tool cache.Key) ([]listing, error) {
	env := make(chan error, 1)
	go func() {
		var err error
		l.env, err = readEnvironment(l.ctx, l.Dir)
		env <- err
	}()
	awaitEnv := sync.OnceValue(func() error { return <-env })

	key := cache.NewHash("list").Key(tool).Text(l.Dir, l.Tags).Text(l.Patterns...).Sum()
	var last lastListing
	if data, ok := l.cache.Get(key); ok && gob.NewDecoder(bytes.NewReader(data)).Decode(&last) == nil && awaitEnv() == nil {
		if in := l.inputsOf(last.Packages); in != nil && in.hash.Sum() == last.Inputs {
			return last.Packages, nil
		}
	}
	start := time.Now()
	l.count(&l.work.Listed)
	list, err := listProgram(l.ctx, l.Options)
	if err := cmp.Or(err, awaitEnv()); err != nil {
		return nil, err
	}
	if l.cache != nil {
		l.background.Go(func() {
			// What has changed since go list started may not be what it saw. File times lag the clock a little.
			var data bytes.Buffer
			if in := l.inputsOf(list); in != nil && in.newest.Before(start.Add(-50*time.Millisecond)) && gob.NewEncoder(&data).Encode(lastListing{list, in.hash.Sum()}) == nil {
				l.cache.Put(key, data.Bytes())
			}
		})
	}
	return list, nil
}

// inputs is what go list reads, but for the packages that a version fixes.
type inputs struct {
	hash   cache.Hash
	newest time.Time
	// seen holds the directories and the modules' files that are in the hash.
	seen map[string]bool
}

// inputsOf returns nil if go list may go by more than a single module's files.
func (l *loader) inputsOf(list []listing) *inputs {
	if l.Tests || l.env.GOWORK != "" && l.env.GOWORK != "off" || filepath.Base(l.env.GOMOD) != "go.mod" || strings.Contains(l.env.GOFLAGS, "-modfile") ||
		slices.ContainsFunc(l.Patterns, func(p string) bool { return !gobuild.IsLocalImport(p) || strings.HasSuffix(p, ".go") }) {
		return nil
	}
	in := &inputs{hash: cache.NewHash("inputs").Text(fmt.Sprintf("%q", l.env)), seen: map[string]bool{}}
	in.module(filepath.Dir(l.env.GOMOD))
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
		in.stat(name)
	}
}

func (in *inputs) stat(name string) {
	info, err := os.Stat(name)
	if in.hash.Text(name, fmt.Sprint(err)); err == nil && info.ModTime().After(in.newest) {
		in.newest = info.ModTime()
	}
}

func (in *inputs) file(name string, part func([]byte) []byte) {
	text, err := os.ReadFile(name)
	in.hash.Text(fmt.Sprint(err)).Bytes(part(text))
	in.stat(name)
}

func (in *inputs) module(dir string) {
	for _, name := range []string{"go.mod", "go.sum", "vendor/modules.txt"} {
		if name = filepath.Join(dir, name); in.first(name) {
			in.file(name, func(text []byte) []byte { return text })
		}
	}
}

// directory adds the names of a directory's files and the heads of its Go files, and if asked those below it.
func (in *inputs) directory(dir string, below bool) {
	if !in.first(dir) {
		return
	}
	entries, err := os.ReadDir(dir)
	in.hash.Text(fmt.Sprint(err))
	in.stat(dir)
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
