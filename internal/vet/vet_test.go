package vet

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/unit"
)

// TestMain lets the test binary be the vettool, and the cache program.
func TestMain(m *testing.M) {
	switch args := os.Args[1:]; {
	case Invoked(args):
		os.Exit(watchedMain(args))
	case len(args) == 2 && args[0] == "cacheprog":
		serveCache(args[1])
	default:
		m.Run()
	}
}

// watchedMain notes each unit and the size of its fact in $UNITS. It makes the
// unit in $CRASH fail, and gives the one in $UNLOWERED the fact of an internal error.
func watchedMain(args []string) int {
	var j job
	if data, err := os.ReadFile(args[len(args)-1]); err != nil || json.Unmarshal(data, &j) != nil {
		return Main(args)
	}
	if j.ImportPath == os.Getenv("CRASH") {
		panic("a bug")
	}
	code := Main(args)
	if j.ImportPath == os.Getenv("UNLOWERED") {
		fact := unit.Fact{Chunks: []unit.Chunk{{Path: j.ImportPath, Failure: "internal error in " + j.ImportPath}}}
		check(os.WriteFile(j.VetxOutput, fact.Encode(), 0o666))
	}
	if info, err := os.Stat(j.VetxOutput); err == nil {
		f, err := os.OpenFile(os.Getenv("UNITS"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
		check(err)
		fmt.Fprintln(f, j.ImportPath, info.Size())
		check(f.Close())
	}
	return code
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// serveCache speaks the GOCACHEPROG protocol, over a directory.
func serveCache(dir string) {
	type message struct {
		ID                 int64
		Command, DiskPath  string   `json:",omitempty"`
		KnownCommands      []string `json:",omitempty"`
		ActionID, OutputID []byte   `json:",omitempty"`
		BodySize, Size     int64
		Miss               bool
	}
	check(os.MkdirAll(dir, 0o777))
	in, out := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	check(out.Encode(message{KnownCommands: []string{"get", "put"}}))
	for in.More() {
		var request message
		check(in.Decode(&request))
		name := filepath.Join(dir, fmt.Sprintf("%x", request.ActionID))
		if request.Command == "put" {
			var body []byte
			if request.BodySize > 0 {
				check(in.Decode(&body))
			}
			entry := message{OutputID: request.OutputID, Size: request.BodySize, DiskPath: fmt.Sprintf("%s.%x", name, request.OutputID)}
			data, err := json.Marshal(entry)
			check(err)
			if _, err := os.Stat(entry.DiskPath); err != nil {
				check(os.WriteFile(entry.DiskPath, body, 0o666))
			}
			check(os.WriteFile(name, data, 0o666))
		}
		var response message
		data, err := os.ReadFile(name)
		response.Miss = err != nil || json.Unmarshal(data, &response) != nil
		response.ID = request.ID
		check(out.Encode(response))
	}
}

// TestGoVet runs the transcripts through the real go vet, each on the files of
// shared/module.txtar and its own, whole and package by package.
func TestGoVet(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	t.Run("packages", func(t *testing.T) { runTranscripts(t, "packages") })
	if runtime.GOOS == "linux" {
		t.Run("whole", func(t *testing.T) { runTranscripts(t, "whole") })
	}
}

func runTranscripts(t *testing.T, mode string) {
	tool, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	buildCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	module, err := txtar.ParseFile("testdata/shared/module.txtar")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:       "testdata",
		Condition: func(name string) (bool, error) { return name == mode, nil },
		Setup: func(e *testscript.Env) error {
			e.Setenv("TOOL", tool)
			e.Setenv("TAINTVET_VET", mode)
			e.Setenv("SHAREDCACHE", strings.TrimSpace(string(buildCache))) // for those that need the standard library
			e.Setenv("GOCACHE", filepath.Join(e.WorkDir, ".go"))
			e.Setenv("TAINTVET_CACHE", filepath.Join(e.WorkDir, ".taintvet"))
			e.Setenv("UNITS", filepath.Join(e.WorkDir, "units"))
			e.Setenv("GOPROXY", "off")
			files, err := txtar.FS(module)
			if err != nil {
				return err
			}
			return os.CopyFS(e.WorkDir, files)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"vet": func(ts *testscript.TestScript, fails bool, args []string) {
				if err := ts.Exec("go", append([]string{"vet", "-vettool=" + tool}, args...)...); (err != nil) != fails {
					ts.Fatalf("go vet ended with %v", err)
				}
			},
			"baseline": func(ts *testscript.TestScript, _ bool, _ []string) {
				cfg, err := config.Load(ts.MkAbs("."), "", config.Overrides{})
				ts.Check(err)
				out, err := driver.Run(t.Context(), driver.Options{Dir: ts.MkAbs("."), Config: cfg})
				ts.Check(err)
				ts.Check(baseline.Of(out.Result.Findings).Write(baseline.DefaultFile(cfg)))
			},
			"factsize": factSize,
		},
	})
}

// factSize fails unless the fact of package args[0] took at most args[1] bytes.
func factSize(ts *testscript.TestScript, _ bool, args []string) {
	limit, err := strconv.Atoi(args[1])
	ts.Check(err)
	for line := range strings.Lines(ts.ReadFile("units")) {
		if text, ok := strings.CutPrefix(strings.TrimSpace(line), args[0]+" "); ok {
			if size, err := strconv.Atoi(text); err != nil || size > limit {
				ts.Fatalf("the fact of %s takes %s bytes", args[0], text)
			}
			return
		}
	}
	ts.Fatalf("%s was not analysed", args[0])
}

func TestInvoked(t *testing.T) {
	for args, want := range map[string]bool{
		"-V=full": true, "-flags": true, "-json /work/b001/vet.cfg": true,
		"": false, "./...": false, "-config my.cfg": false, "explain -flags": false,
	} {
		if Invoked(strings.Fields(args)) != want {
			t.Errorf("Invoked(%q) is not %t", args, want)
		}
	}
}

func TestParseCommand(t *testing.T) {
	for args, want := range map[string]*command{
		"vet -vettool=/t":                         {patterns: []string{"."}},
		"-C d vet -vettool /t -tags a,b ./... ..": {tags: "a,b", patterns: []string{"./...", ".."}},
		"vet -C d --json -vettool=/t -- ./a":      {asJSON: true, patterns: []string{"./a"}},
		"vet -vettool=/t -race ./...":             nil,
		"vet -vettool=/t ./a -tags=x":             nil,
		"vet -vettool=/t all":                     nil,
		"vet -vettool=/t ./a.go":                  nil,
		"fix -fixtool=/t ./...":                   nil,
		"wrapper.sh -V=full":                      nil,
		"":                                        nil,
	} {
		if got := parseCommand(strings.Fields(args)); !reflect.DeepEqual(got, want) {
			t.Errorf("parseCommand(%q) = %+v, want %+v", args, got, want)
		}
	}
}

func TestUnitWithoutModule(t *testing.T) {
	t.Setenv("GOROOT", filepath.FromSlash("/go"))
	for dir, accepted := range map[string]bool{"/go/src/errors": true, "/go/srcs/m": false, "/home/m": false} {
		file := filepath.Join(t.TempDir(), "vet.cfg")
		if err := os.WriteFile(file, fmt.Appendf(nil, `{"Dir": %q, "ModulePath": "m"}`, filepath.FromSlash(dir)), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := readJob(file); (err == nil) != accepted {
			t.Errorf("%s: got %v", dir, err)
		}
	}
}
