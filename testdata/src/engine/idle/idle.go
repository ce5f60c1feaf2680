// Command idle covers functions that nothing calls, or that only a library's callback does, beside the operator's config (S3, S5).
package main

import (
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

func editor() string {
	home, _ := os.UserHomeDir()
	return filepath.Join(home, ".widget", "editor")
}

func launch(path string) {
	name, _ := os.ReadFile(path)
	exec.Command(string(name)).Run()
}

func forTests(path string) { launch(path) }

func launchAny(path string) {
	name, _ := os.ReadFile(path)
	exec.Command(string(name)).Run() // want "exec"
}

func load(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func withItsOwnSink(path string) {
	exec.Command(load(path)).Run() // want "exec"
}

func launchBelow(path string) {
	name, _ := os.ReadFile(path)
	exec.Command(string(name)).Run() // want "exec"
}

func inRepository(dir string) { launchBelow(filepath.Join(dir, "editor")) }

func launchUnused(path string) {
	name, _ := os.ReadFile(path)
	exec.Command(string(name)).Run() // want "exec"
}

func localForTests() { launchLocal("editor") }

func launchLocal(path string) {
	name, _ := os.ReadFile(path)
	exec.Command(string(name)).Run() // want "exec"
}

func view(path string) {
	name, _ := os.ReadFile(path)
	exec.Command(string(name)).Run()
}

type hooks struct{ open, view func(string) }

// Only a library can call what it holds.
var handlers sync.Pool

func main() {
	launch(editor())
	launchLocal(editor())
	launchBelow(editor())
	load(editor())
	launchAny(editor())
	launchAny(os.Args[1])

	h := hooks{view: view, open: func(path string) {
		name, _ := os.ReadFile(path)
		exec.Command(string(name)).Run()
	}}
	server := &http.Server{ErrorLog: log.Default()}
	handlers.Put(func(*http.Server) {
		h.open(editor())
		h.view(editor())
	})
	server.ListenAndServe()
}
