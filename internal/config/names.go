package config

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/model/decode"
)

// CheckNames returns an error for each name in the config that is about one of
// these packages, and matches nothing that it declares.
func (c *Config) CheckNames(own []*ir.Package) error {
	var errs []error
	for _, m := range c.mentions {
		if err := checkName(m, own); err != nil {
			errs = append(errs, &decode.Error{Origin: m.Origin, Err: err})
		}
	}
	return errors.Join(errs...)
}

func checkName(m decode.Mention, own []*ir.Package) error {
	name := string(m.Name)
	var declared []string
	inOwn := false
	for _, pkg := range own {
		member, ok := strings.CutPrefix(name, pkg.Path+".")
		if !ok || strings.Contains(member, "/") || len(model.PackageOf(name)) > len(pkg.Path) {
			continue
		}
		inOwn = true
		// A field may go on through fields that other packages declare.
		if parts := strings.Split(member, "."); m.Key == "field" && len(parts) > 2 {
			m.Name = model.Name(pkg.Path + "." + parts[0] + "." + parts[1])
		}
		if slices.ContainsFunc(pkg.Names, m.Name.Matches) ||
			slices.ContainsFunc(pkg.Funcs, func(f *ir.Func) bool { return m.Name.Matches(f.Name) }) {
			return nil
		}
		for _, alias := range pkg.Aliases {
			if rest, ok := strings.CutPrefix(name, alias.Name+"."); ok && alias.Type != alias.Name {
				m.Name = model.Name(alias.Type + "." + rest)
				return checkName(m, own)
			}
		}
		declared = append(declared, pkg.Names...)
	}
	switch {
	case !inOwn:
		return checkQualified(name, own)
	case len(declared) == 0:
		return fmt.Errorf("%s does not exist; its package declares nothing", name)
	}
	nearest, _ := decode.Nearest(name, declared)
	return fmt.Errorf("%s does not exist; did you mean %s?", name, nearest)
}

// checkQualified catches a name that has its package's name in place of the import path.
func checkQualified(name string, own []*ir.Package) error {
	short, member, _ := strings.Cut(name, ".")
	if strings.Contains(name, "/") || catalogue.Builtin().Modelled(short) {
		return nil
	}
	for _, pkg := range own {
		named := path.Base(model.Unversioned(pkg.Path)) == short || pkg.Main && short == "main"
		if full := pkg.Path + "." + member; named && slices.Contains(pkg.Names, full) {
			return fmt.Errorf("%s lacks its import path; did you mean %s?", name, full)
		}
	}
	return nil
}
