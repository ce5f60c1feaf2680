package config

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
)

// Load reads the config for work in dir: the file if one is named, or else the
// one that $TAINTVET_CONFIG names, or else the nearest one from dir up to the
// root of the repository. With none, it returns the defaults. A relative name
// starts at dir.
func Load(dir, file string, o Overrides) (*Config, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	var root string
	switch file = cmp.Or(file, os.Getenv("TAINTVET_CONFIG")); {
	case file == "":
		if file, root, err = search(dir); err != nil {
			return nil, err
		}
	case !filepath.IsAbs(file):
		file = filepath.Join(dir, file)
	}
	if file == "" {
		c, err := Parse("", nil, o)
		if err == nil {
			c.Root = root
		}
		return c, err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the config: %w", err)
	}
	return Parse(file, data, o)
}

// search returns the nearest config file, or else the root to use without one.
func search(start string) (file, root string, err error) {
	for dir := start; ; dir = filepath.Dir(dir) {
		switch found := present(dir, ".taintvet.yaml", ".taintvet.yml"); len(found) {
		case 1:
			return found[0], "", nil
		case 2:
			return "", "", fmt.Errorf("both %s and %s exist; merge them into one", found[0], found[1])
		}
		if len(present(dir, ".git", ".hg", ".jj", ".svn")) > 0 {
			return "", dir, nil
		}
		// go vet starts in each package's directory, and all must agree on the root.
		if len(present(dir, "go.work")) > 0 || root == "" && len(present(dir, "go.mod")) > 0 {
			root = dir
		}
		if dir == filepath.Dir(dir) {
			return "", cmp.Or(root, start), nil
		}
	}
}

// present includes a broken link, so that reading it fails.
func present(dir string, names ...string) (paths []string) {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}
