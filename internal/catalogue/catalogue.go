// Package catalogue loads the built-in models.
//
// A library is an import path without its major version, and covers every
// package below it. It is known from a file named after it, with + for each
// slash, or from a line of libraries.txt. go vet starts the tool once for each
// package, so the index is made from names alone, and a file is parsed when a
// package that it covers is first asked about.
package catalogue

import (
	"fmt"
	"io/fs"
	"iter"
	"strings"
	"sync"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/model/decode"
	"github.com/taintvet/taintvet/sanitizers"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// Builtin returns the catalogue. It is safe for concurrent use.
func Builtin() model.Catalogue { return builtin() }

var builtin = sync.OnceValue(func() *index { return newIndex(folders()...) })

func folders() []folder {
	return []folder{{"sources", sources.Catalogue}, {"sinks", sinks.Catalogue}, {"sanitizers", sanitizers.Catalogue}}
}

// A folder has a directory named catalogue.
type folder struct {
	name string
	fs   fs.FS
}

type file struct {
	folder folder
	name   string
}

type library struct {
	path  string
	files []file
	// like is the library whose files this one takes.
	like         string
	pure, source bool

	parse sync.Once
	model Library
	err   error
}

// A Library is the parsed model of one library.
type Library struct {
	// Path is the import path. Name is what people call the library, if its file says so.
	Path, Name string
	Set        *model.Set
}

func (x *index) Modelled(pkgPath string) bool {
	for lib := range x.covering(pkgPath) {
		return !lib.source
	}
	return isStandard(pkgPath)
}

func (x *index) Sets(pkgPath string) ([]*model.Set, error) {
	if x.err != nil {
		return nil, x.err
	}
	var sets []*model.Set
	longest := true
	for lib := range x.covering(pkgPath) {
		if len(lib.files) > 0 {
			parsed, err := lib.load()
			if err != nil {
				return nil, err
			}
			sets = append(sets, parsed.Set)
		}
		if lib.pure && longest {
			every := model.Name(model.Unversioned(pkgPath) + ".*")
			sets = append(sets, &model.Set{Traits: []model.Trait{{Func: every, Is: model.Pure}}})
		}
		longest = false
	}
	return sets, nil
}

// covering yields the libraries that cover a package, the longest path first.
func (x *index) covering(pkgPath string) iter.Seq[*library] {
	return func(yield func(*library) bool) {
		path := model.Unversioned(pkgPath)
		for end := len(path); end > 0; end = strings.LastIndexByte(path[:end], '/') {
			if lib := x.libraries[path[:end]]; lib != nil && !yield(lib) {
				return
			}
		}
	}
}

func (lib *library) load() (Library, error) {
	lib.parse.Do(func() {
		d := &decode.Decoder{Library: lib.path}
		lib.model = Library{Path: lib.path, Set: &d.Set}
		root := decode.Mapping(append(d.Sections(), d.Requests(), decode.Key{Name: "name", Value: decode.Text(func(name string) error {
			lib.model.Name = name
			return nil
		})}))
		for _, f := range lib.files {
			data, err := fs.ReadFile(f.folder.fs, "catalogue/"+f.name)
			if err == nil {
				err = decode.Document(f.folder.name+"/catalogue/"+f.name, data, root)
			}
			if err != nil {
				lib.err = fmt.Errorf("the built-in catalogue is broken; please report this: %w", err)
				return
			}
		}
	})
	return lib.model, lib.err
}
