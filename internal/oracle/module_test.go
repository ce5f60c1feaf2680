package oracle

import (
	"fmt"
	"go/format"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A site is one call of the sink.
type site struct {
	Seed uint64
	Sink int
}

// A line is a place in the module, by its slash-separated relative name.
type line struct {
	file   string
	number int
}

// A module holds many programs, because building is the cost. They share the
// packages but no declaration other than the stubs, so none can hide another's miss.
type module struct {
	dir   string
	files map[string]string
	sites map[line]site
}

var (
	kitName   = regexp.MustCompile(`\bkit\.(\w+)`)
	qualifier = regexp.MustCompile(`\b([a-z][a-z0-9]*)\.[A-Z]`)
	sinkCall  = regexp.MustCompile(`rt\.Sink\((\d+),`)
)

var importable = []string{
	"bufio", "bytes", "cmp", "container/list", "context", "crypto/sha256", "encoding/base64", "encoding/hex", "encoding/json",
	"errors", "fmt", "io", "iter", "maps", "path", "reflect", "slices", "sort", "strconv", "strings", "sync", "sync/atomic", "text/template",
	"example.com/o/app", "example.com/o/kit", "example.com/o/left", "example.com/o/right", "example.com/o/rt",
}

func writeModule(dir string, g *grammar, programs []*program) (*module, error) {
	m := &module{dir: dir, files: map[string]string{}, sites: map[line]site{}}
	for _, f := range g.stubs {
		m.files[f.Name] = string(f.Data)
	}
	var runs string
	for _, p := range programs {
		for pkg, code := range g.withKit(p) {
			name := fmt.Sprintf("%s/p%d.go", pkg, p.seed)
			if err := m.add(name, pkg, code); err != nil {
				return nil, err
			}
			for i, text := range strings.Split(m.files[name], "\n") {
				if call := sinkCall.FindStringSubmatch(text); call != nil {
					sink, _ := strconv.Atoi(call[1])
					m.sites[line{name, i + 1}] = site{p.seed, sink}
				}
			}
		}
		runs += fmt.Sprintf("rt.Run(%d, kit.Reset%[1]d, app.Main%[1]d)\n", p.seed)
	}
	if err := m.add("main.go", "main", "func main() {\n"+runs+"}\n"); err != nil {
		return nil, err
	}
	for name, code := range m.files {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return nil, err
		}
		if err := os.WriteFile(name, []byte(code), 0o666); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// withKit returns the program's code, with a copy of each kit declaration that it reaches.
func (g *grammar) withKit(p *program) map[string]string {
	used := map[string]bool{}
	var use func(code string)
	use = func(code string) {
		for _, m := range kitName.FindAllStringSubmatch(code, -1) {
			if !used[m[1]] {
				used[m[1]] = true
				use(g.kit[m[1]])
			}
		}
	}
	use("kit.Reset")
	files := map[string]string{}
	for pkg, code := range p.code {
		use(code)
		files[pkg] = kitName.ReplaceAllString(code, fmt.Sprint("kit.${1}", p.seed))
	}
	for _, name := range slices.Sorted(maps.Keys(used)) {
		files["kit"] += kitName.ReplaceAllString(g.kit[name], fmt.Sprint("${1}", p.seed)) + "\n"
	}
	return files
}

// add makes a Go file of declarations.
func (m *module) add(name, pkg, code string) error {
	named := map[string]bool{}
	for _, q := range qualifier.FindAllStringSubmatch(code, -1) {
		named[q[1]] = true
	}
	var imports string
	for _, p := range importable {
		if named[path.Base(p)] {
			imports += strconv.Quote(p) + "\n"
		}
	}
	source, err := format.Source(fmt.Appendf(nil, "package %s\n\nimport (\n%s)\n\n%s", pkg, imports, code))
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, code)
	}
	m.files[name] = string(source)
	return nil
}
