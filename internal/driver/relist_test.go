package driver

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// TestRelisting wants go list to run again after each change that it can see, and no other.
func TestRelisting(t *testing.T) {
	dir, _ := newProgram(t)
	expect(t, Options{Dir: dir}, "tool.go:5") // which writes go.sum
	t.Setenv("TAINTVET_CACHE", t.TempDir())
	const flow = "import (\"os\"; \"example.com/m/llm\")\nfunc F() { os.Remove(llm.Ask().Text) }\n"
	for _, step := range []struct {
		name, files, remove, want string
		listed                    int
	}{
		{name: "first", want: "tool.go:5", listed: 1},
		{name: "nothing", want: "tool.go:5"},
		{name: "body", files: "-- tool/tool.go --\npackage tool\n\nimport \"os/exec\"\nfunc Run(line string) { exec.Command(line).Run() }", want: "tool.go:4"},
		{name: "import", files: "-- tool/tool.go --\npackage tool\n\nimport \"plugin\"\nfunc Run(line string) { plugin.Open(line) }", want: "tool.go:4", listed: 1},
		{name: "file", files: "-- tool/more.go --\npackage tool\n" + flow, want: "more.go:3 tool.go:4", listed: 1},
		{name: "constraint", files: "-- tool/more.go --\n//go:build no\n\npackage tool\n" + flow, want: "tool.go:4", listed: 1},
		{name: "left out", files: "-- a/b/new.go --\n//go:build no\n\npackage b\n" + flow, want: "tool.go:4", listed: 1},
		{name: "package", files: "-- a/b/new.go --\npackage b\n" + flow, want: "new.go:3 tool.go:4", listed: 1},
		{name: "module", files: "-- a/go.mod --\nmodule a\n", want: "tool.go:4", listed: 1},
		{name: "no module", remove: "a/go.mod", want: "new.go:3 tool.go:4", listed: 1},
		{name: "version", files: "-- go.mod --\nmodule example.com/m\n\ngo 1.27\n\nrequire example.com/dep v1.1.0\n", want: "new.go:3", listed: 1},
		{name: "workspace", files: "-- go.work --\ngo 1.27\nuse .\n-- a/go.mod --\nmodule a\ngo 1.27\n-- go.mod --\nmodule example.com/m\ngo 1.27\nrequire example.com/dep v1.0.0\n", want: "tool.go:4", listed: 1},
		{name: "same workspace", want: "tool.go:4"},
		{name: "member", files: "-- go.work --\ngo 1.27\nuse .\nuse ./a\n", want: "tool.go:4", listed: 1},
		{name: "replacement", files: "-- a/go.mod --\nmodule a\ngo 1.27\nrequire r v0.0.0\nreplace r => ../.r\n-- .r/go.mod --\nmodule r\ngo 1.27\n", want: "tool.go:4", listed: 1},
		{name: "its requirement", files: "-- .r/go.mod --\nmodule r\ngo 1.27\nrequire example.com/dep v1.1.0\n", listed: 1},
	} {
		if write(t, dir, step.files); step.remove != "" {
			must(t, os.Remove(filepath.Join(dir, step.remove)))
		}
		if step.name == "workspace" { // which refuses -mod=mod
			t.Setenv("GOFLAGS", "-modcacherw")
		}
		past := time.Unix(1e9, 0) // times prove nothing, but a recent one keeps a listing out of the cache
		for _, root := range []string{dir, os.Getenv("GOMODCACHE")} {
			must(t, filepath.WalkDir(root, func(name string, _ fs.DirEntry, _ error) error { return os.Chtimes(name, past, past) }))
		}
		if w := expect(t, Options{Dir: dir}, step.want).Work; w.Listed != step.listed {
			t.Errorf("%s: go list ran %d times, want %d", step.name, w.Listed, step.listed)
		}
	}
}
