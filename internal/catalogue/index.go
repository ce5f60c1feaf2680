package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

type index struct {
	libraries map[string]*library
	// err is kept for Sets, since Modelled cannot fail.
	err error
}

func newIndex(folders ...folder) *index {
	x := &index{libraries: map[string]*library{}}
	for _, f := range folders {
		x.err = errors.Join(x.err, x.addFolder(f))
	}
	for _, lib := range x.libraries {
		if lib.like == "" {
			continue
		}
		like := x.libraries[lib.like]
		if like == nil || like.like != "" {
			x.err = errors.Join(x.err, fmt.Errorf("libraries.txt: %s => %s: that is no library of its own", lib.path, lib.like))
			continue
		}
		lib.files, lib.pure = slices.Concat(like.files, lib.files), lib.pure || like.pure
	}
	return x
}

func (x *index) addFolder(f folder) error {
	entries, err := fs.ReadDir(f.fs, "catalogue")
	for _, entry := range entries {
		if stem, ok := strings.CutSuffix(entry.Name(), ".yaml"); ok {
			lib := x.library(strings.ReplaceAll(stem, "+", "/"))
			lib.files = append(lib.files, file{f, entry.Name()})
		} else if entry.Name() == "libraries.txt" {
			list, readErr := fs.ReadFile(f.fs, "catalogue/libraries.txt")
			err = cmp.Or(err, readErr, x.addList(string(list)))
		}
	}
	return err
}

func (x *index) addList(list string) error {
	number := 0
	for line := range strings.Lines(list) {
		number++
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		switch lib := x.library(words[0]); {
		case len(words) == 1:
		case len(words) == 2 && words[1] == "pure":
			lib.pure = true
		case len(words) == 2 && words[1] == "source":
			lib.source = true
		case len(words) == 3 && words[1] == "=>":
			lib.like = model.Unversioned(words[2])
		default:
			return fmt.Errorf("libraries.txt:%d: want PATH, PATH pure, PATH source or PATH => PATH", number)
		}
	}
	return nil
}

func (x *index) library(path string) *library {
	path = model.Unversioned(path)
	if x.libraries[path] == nil {
		x.libraries[path] = &library{path: path}
	}
	return x.libraries[path]
}

// Libraries parses the whole catalogue, and returns the libraries that have a
// file of their own, sorted by path.
func Libraries() ([]Library, error) {
	x := builtin()
	var all []Library
	errs := []error{x.err}
	for _, path := range slices.Sorted(maps.Keys(x.libraries)) {
		if lib := x.libraries[path]; len(lib.files) > 0 && lib.like == "" {
			parsed, err := lib.load()
			all, errs = append(all, parsed), append(errs, err)
		}
	}
	return all, errors.Join(errs...)
}

// isStandard goes by name, because a replaced module's path may also lack a dot.
func isStandard(pkgPath string) bool {
	top, _, _ := strings.Cut(pkgPath, "/")
	switch top {
	case "C", "archive", "bufio", "builtin", "bytes", "cmp", "compress", "container", "context", "crypto",
		"database", "debug", "embed", "encoding", "errors", "expvar", "flag", "fmt", "go", "hash", "html",
		"image", "index", "internal", "io", "iter", "log", "maps", "math", "mime", "net", "os", "path",
		"plugin", "reflect", "regexp", "runtime", "simd", "slices", "sort", "strconv", "strings", "structs",
		"sync", "syscall", "testing", "text", "time", "unicode", "unique", "unsafe", "uuid", "vendor", "weak":
		return true
	}
	return false
}
