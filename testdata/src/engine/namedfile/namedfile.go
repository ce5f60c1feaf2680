// Package namedfile covers files that matter less than their rule says (K7).
package namedfile

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

var (
	manifest  = flag.String("manifest", "", "")
	defaulted = flag.String("config", "config.json", "")
	options   struct{ tools string }
)

func init() { flag.StringVar(&options.tools, "tools", "", "") }

func Flags() {
	a, _ := os.ReadFile(*manifest)
	exec.Command(string(a)).Run() // want "exec" // medium
	os.Remove(string(a))          // want "file-write" // low
	b, _ := os.ReadFile(options.tools)
	exec.Command(string(b)).Run() // want "exec" // medium
	c, _ := os.ReadFile(*defaulted)
	exec.Command(string(c)).Run()             // want "exec" // high
	exec.Command(string(a) + string(c)).Run() // want "exec" // high
}

func Variable() {
	data, _ := os.ReadFile(os.Getenv("MANIFEST"))
	exec.Command(string(data)).Run() // want "exec" // medium
}

func InNamedDirectory() {
	data, _ := os.ReadFile(os.Getenv("PROJECT") + "/tools.json")
	exec.Command(string(data)).Run() // want "exec" // high
}

func FallsBack() {
	path := *manifest
	if path == "" {
		path = "tools.json"
	}
	data, _ := os.ReadFile(path)
	exec.Command(string(data)).Run() // want "exec" // high
}

func Modes() {
	os.WriteFile("state.json", []byte(model()), os.ModePerm) // want "file-content" // medium
	os.WriteFile("mcp.json", []byte(model()), os.ModePerm)   // want "file-content" // high
	os.WriteFile("tool", []byte(model()), os.ModePerm)       // want "file-content" // high
}

func SelfUpdate() {
	self, _ := os.Executable()
	self, _ = filepath.EvalSymlinks(self)
	os.WriteFile(self+".new", []byte(model()), 0o600) // want "file-content" // high
	os.Rename(self+".new", self)
	binary, _ := os.ReadFile(self)                    // which is the operator's file, and so holds what was written
	os.ReadFile(string(binary))                       // want "file-read" // medium
	os.WriteFile(self+".log", []byte(model()), 0o600) // ok
}

func locate(name string) string {
	if name == "" {
		return "/srv/box"
	}
	return filepath.Join("/srv/box", filepath.Base(name))
}

func NotAScript() {
	exec.Command("python3", "/srv/box").Run()
	os.WriteFile(locate(model()), []byte(model()), 0o600) // ok
}

func Backup() {
	os.RemoveAll(fmt.Sprintf("old/%s.%s.bak", filepath.Base(model()), os.Args[1])) // ok
	os.RemoveAll(fmt.Sprintf("old/%s.%s/x", filepath.Base(model()), os.Args[1]))   // want "file-write" // high
}

func orOperators(path string) string {
	if path != "" {
		path, _ = filepath.Abs(strings.TrimSpace(path))
		return path
	}
	home, _ := os.UserHomeDir()
	return filepath.Join(home, ".tool", "tools.json")
}

func Tidied() {
	a, _ := os.ReadFile(orOperators(*manifest))
	exec.Command(string(a)).Run() // want "exec" // medium
	b, _ := os.ReadFile(".hooks" + *manifest)
	exec.Command(string(b)).Run() // want "exec" // high
	c, _ := os.ReadFile(orOperators(*defaulted))
	exec.Command(string(c)).Run() // want "exec" // high
}

func Overridden() {
	dir := os.Getenv("APP_HOME")
	if dir == "" {
		dir = "/etc/app"
	}
	hook, _ := os.ReadFile(filepath.Join(dir, "hook"))
	exec.Command(string(hook)).Run() // want "exec" // medium
}

func expanded(dir string) string {
	if rest, ok := strings.CutPrefix(dir, "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	return os.ExpandEnv(dir)
}

func Expanded() {
	a, _ := os.ReadFile(filepath.Join(expanded(os.Getenv("APP_HOME")), "hook"))
	exec.Command(string(a)).Run() // want "exec" // medium
}

func ExpandedOrHere() {
	dir := os.Getenv("APP_HOME")
	if dir == "" {
		dir, _ = os.Getwd()
	}
	a, _ := os.ReadFile(filepath.Join(expanded(dir), "hook"))
	exec.Command(string(a)).Run() // want "exec" // high
}

func InHome() {
	home, _ := os.UserHomeDir()
	a, _ := os.ReadFile(filepath.Join(home, "src", "clone", "hook"))
	exec.Command(string(a)).Run() // want "exec" // high
}

func FromASetting() {
	dir := "/etc/app"
	if setting, err := os.ReadFile("/etc/app/directory"); err == nil {
		dir = string(setting)
	}
	hook, _ := os.ReadFile(filepath.Join(dir, "hook"))
	exec.Command(string(hook)).Run() // want "exec" // medium
}
