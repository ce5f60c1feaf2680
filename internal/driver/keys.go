package driver

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/taintvet/taintvet/internal/cache"
)

// identify gives each package its keys. It trusts no modification time.
func (l *loader) identify(all []*pkg) error {
	var g errgroup.Group
	g.SetLimit(cap(l.cores))
	for _, p := range all {
		names := slices.Concat(p.GoFiles, p.CgoFiles, p.HFiles)
		h := cache.NewHash("files").Key(l.setting).Text(p.ImportPath, p.Dir, p.goVersion()).Text(names...).Text(p.Imports...)
		if !l.frozen(p) {
			g.Go(func() error { return l.readContent(p, names, h) })
			continue
		}
		if p.Module != nil {
			h.Text(p.Module.Sum)
		}
		p.files = h.Sum()
	}
	if err := g.Wait(); err != nil {
		return err
	}
	for _, p := range all {
		h := cache.NewHash("closure").Key(p.files)
		for _, q := range p.imports {
			h.Key(q.closure)
		}
		if p.closure = h.Sum(); !l.frozen(p) {
			l.editable = append(l.editable, p.Dir)
		}
	}
	return nil
}

// readContent reads the files of a package that may change, and ends its hash with them.
func (l *loader) readContent(p *pkg, names []string, h cache.Hash) (err error) {
	p.content = make(map[string][]byte, len(names))
	for _, name := range names {
		data, ok := l.texts[p.abs(name)]
		if !ok {
			if data, err = os.ReadFile(p.abs(name)); err != nil {
				return err
			}
		}
		p.content[name] = data
		h.Bytes(data)
	}
	p.files = h.Sum()
	return nil
}

// frozen reports whether a version fixes the package's files: those of a
// released toolchain, and those in the module cache.
func (l *loader) frozen(p *pkg) bool {
	switch {
	case p.own:
		return false
	case p.Standard:
		return !strings.Contains(l.env.GOVERSION, "devel")
	}
	return p.Module != nil && p.Module.Sum != "" && strings.HasPrefix(p.Dir, l.env.GOMODCACHE+string(filepath.Separator))
}
