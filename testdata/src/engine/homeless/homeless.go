// Package homeless covers an operator's file that has a stand-in for when there is no home directory (S3).
package homeless

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Assigned() {
	home, err := os.UserHomeDir()
	if err != nil {
		home = "."
	}
	data, _ := os.ReadFile(filepath.Join(home, ".app", "config"))
	exec.Command(string(data)).Run() // ok
}

func directory() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ".app"
	}
	return filepath.Join(dir, "app")
}

func Returned() {
	data, _ := os.ReadFile(filepath.Join(directory(), "config"))
	exec.Command(string(data)).Run() // ok
}

func Kept() {
	dir := ".app"
	if home, err := os.UserHomeDir(); err == nil {
		dir = filepath.Join(home, dir)
	}
	data, _ := os.ReadFile(filepath.Join(dir, "config"))
	exec.Command(string(data)).Run() // ok
}

func OnSuccess() {
	home, err := os.UserHomeDir()
	if err == nil {
		home = "."
	}
	data, _ := os.ReadFile(filepath.Join(home, ".app", "config"))
	exec.Command(string(data)).Run() // want "exec"
}

func AnotherFailure() {
	home, _ := os.UserHomeDir()
	if _, err := os.Stat(home); err != nil {
		home = "."
	}
	data, _ := os.ReadFile(filepath.Join(home, ".app", "config"))
	exec.Command(string(data)).Run() // want "exec"
}

// K3: a host from a file does not hide a path from the model.
func HostAndPath() {
	base, _ := os.ReadFile("endpoint")
	http.Get(string(base) + "/v1/" + model()) // want "http-url" "http-path"
	http.Get(model() + "/v1/" + model())      // want "http-url"
}

func read(paths ...string) (data []byte) {
	for _, path := range paths {
		if dir, _ := os.UserConfigDir(); strings.Contains(path, "{CONFIG}") {
			path = strings.ReplaceAll(path, "{CONFIG}", dir)
		}
		if home, _ := os.UserHomeDir(); strings.Contains(path, "{HOME}") {
			path = strings.ReplaceAll(path, "{HOME}", home)
		}
		data, _ = os.ReadFile(filepath.Clean(path))
	}
	return data
}

func Placeholders() {
	exec.Command(string(read("{CONFIG}/app/config", "{HOME}/.app"))).Run() // ok
	exec.Command(string(read("{CONFIG}/app/config", "app.yaml"))).Run()    // want "exec"
	exec.Command(string(read("{HOME}/Downloads/app"))).Run()               // want "exec"
}

func home() string {
	dir, err := os.UserHomeDir()
	if err != nil {
		if len(os.Args) > 1 {
			return os.Args[1]
		}
		return "."
	}
	return dir
}

func SeveralStandIns() {
	data, _ := os.ReadFile(filepath.Join(home(), ".app", "config"))
	exec.Command(string(data)).Run() // ok
}

func expand(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	return path
}

func Tilde() {
	own, _ := os.ReadFile(expand("~/.app/config"))
	exec.Command(string(own)).Run() // ok
	other, _ := os.ReadFile(expand("~/Downloads/config"))
	exec.Command(string(other)).Run() // want "exec"
}

// K4: nor does a directory from a file hide content from the model.
func PathAndContent() {
	dir, _ := os.ReadFile("skills")
	os.WriteFile(string(dir)+"/SKILL.md", []byte(model()), 0o600) // want "file-write" "file-content"
	os.WriteFile(string(dir)+"/SKILL.md", dir, 0o600)             // want "file-write"
	os.WriteFile(model()+"/SKILL.md", []byte(model()), 0o600)     // want "file-write"
}
