package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/taintvet/taintvet/internal/baseline"
)

// A view is the part of the workspace that a run has analysed. It tells a flow
// that is gone from one that the run could not have seen.
type view struct {
	analysed []string
	// imports holds every package of the workspace, with its direct imports.
	imports map[string][]string
	// modules holds their modules' directories, by path.
	modules map[string]string
}

func (s *session) view(ctx context.Context, analysed []string) (*view, error) {
	list, err := packages.Load(&packages.Config{
		Context: ctx, Dir: s.dir, BuildFlags: []string{"-tags=" + s.tags},
		Mode: packages.NeedName | packages.NeedImports | packages.NeedModule,
	}, "work")
	if err != nil {
		return nil, fmt.Errorf("cannot list the module's packages: %w", err)
	}
	v := &view{analysed, map[string][]string{}, map[string]string{}}
	for _, p := range list {
		v.imports[p.PkgPath] = nil
		for path := range p.Imports {
			v.imports[p.PkgPath] = append(v.imports[p.PkgPath], path)
		}
		if p.Module != nil {
			v.modules[p.Module.Path] = p.Module.Dir
		}
	}
	return v, nil
}

// sees reports whether the run would have found the flow, were it still there.
func (v *view) sees(f baseline.Flow) bool {
	sink, entry := f.Packages()
	if v.deleted(sink) || v.deleted(entry) {
		return true
	}
	if !slices.Contains(v.analysed, sink) || !slices.Contains(v.analysed, entry) {
		return false
	}
	// Any package that has both ends below it may be what connects them (P8).
	for path := range v.imports {
		if sink != entry && !slices.Contains(v.analysed, path) && v.reaches(path, sink, map[string]bool{}) && v.reaches(path, entry, map[string]bool{}) {
			return false
		}
	}
	return true
}

func (v *view) reaches(from, to string, seen map[string]bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	return from == to || slices.ContainsFunc(v.imports[from], func(next string) bool { return v.reaches(next, to, seen) })
}

// deleted looks at the disk, since a nested module's or another platform's package is not listed either.
func (v *view) deleted(path string) (gone bool) {
	for module, dir := range v.modules {
		if rest, ok := strings.CutPrefix(path+"/", module+"/"); ok {
			files, _ := os.ReadDir(filepath.Join(dir, rest))
			if slices.ContainsFunc(files, func(f os.DirEntry) bool { return filepath.Ext(f.Name()) == ".go" }) {
				return false
			}
			gone = true
		}
	}
	return gone && !slices.Contains(v.analysed, path)
}
