package oracle

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
)

var (
	count = flag.Uint64("programs", 500, "how many programs to try")
	first = flag.Uint64("seed", 1, "the seed of the first program; the others count up from it")
	keep  = flag.String("keep", "", "leave the generated modules under this `directory`")
)

// batch is how many programs share a module and a binary.
const batch = 250

func TestEveryUnguardedMarkerIsReported(t *testing.T) {
	t.Setenv(cache.Env, t.TempDir())
	t.Setenv("GOWORK", "off")
	g, err := loadGrammar()
	if err != nil {
		t.Fatal(err)
	}
	root := *keep
	if root == "" {
		root = t.TempDir()
	}
	var total tally
	for start, end := *first, *first+*count; start < end; start += batch {
		var programs []*program
		for seed := start; seed < min(start+batch, end); seed++ {
			programs = append(programs, generate(g, seed))
		}
		m, err := writeModule(filepath.Join(root, fmt.Sprint("from", start)), g, programs)
		if err != nil {
			t.Fatal(err)
		}
		total.add(m, programs, m.run(t), m.analyse(t))
	}
	t.Log(total.summary())
	if total.all.reached == 0 {
		t.Error("no marker reached a sink, so nothing was tested")
	}
	for _, miss := range total.misses {
		t.Error("missed:", miss)
	}
	if *keep != "" {
		for _, report := range total.unconfirmed {
			t.Log("unconfirmed:", report)
		}
	}
}

// run returns the sites that an unapproved marker reached.
func (m *module) run(t *testing.T) map[site]bool {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", "run", "-gcflags=example.com/o/...=-N -l -dwarf=false", ".")
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = m.dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("the programs in %s do not run: %v\n%s", m.dir, err, &stderr)
	}
	reached := map[site]bool{}
	for record := range bytes.Lines(out) {
		var s site
		if err := json.Unmarshal(record, &s); err != nil {
			t.Fatal(err)
		}
		reached[s] = true
	}
	return reached
}

// analyse returns the sites that have a finding.
func (m *module) analyse(t *testing.T) map[site]bool {
	t.Helper()
	dir, err := filepath.Abs(m.dir)
	if err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Parse("", nil, config.Overrides{})
	if err != nil {
		t.Fatal(err)
	}
	cfg.Root = dir
	out, err := driver.Run(t.Context(), driver.Options{Dir: dir, Config: cfg})
	if err != nil {
		t.Fatalf("%s: %v", dir, err)
	}
	reported := map[site]bool{}
	for _, f := range out.Result.Findings {
		name := filepath.Base(filepath.Dir(f.Pos.File)) + "/" + filepath.Base(f.Pos.File)
		s, ok := m.sites[line{name, f.Pos.Line}]
		if !ok {
			t.Errorf("%s:%d has a finding, but no sink", f.Pos.File, f.Pos.Line)
			continue
		}
		reported[s] = true
	}
	return reported
}
