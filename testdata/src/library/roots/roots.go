// Package roots covers files that are named under a directory: by an os.Root, a file system, a walk or a link.
package roots

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

func reply() []byte { return []byte(model()) }

func Obeyed() {
	hooks, _ := os.OpenRoot(".git/hooks")
	hooks.WriteFile("pre-push", reply(), 0o644) // want "file-content"
	hooks.WriteFile(model(), reply(), 0o644)    // want "file-content"
	hooks.WriteFile(model(), nil, 0o644)        // ok the name stays in the root
	notes, _ := os.OpenRoot("notes")
	notes.WriteFile("pre-push", reply(), 0o644) // ok
	notes.WriteFile(model(), reply(), 0o644)    // ok
	notes.RemoveAll(model())                    // ok
	notes.Rename(model(), model())              // ok
}

func Nested() {
	github, _ := os.OpenRoot(".github")
	workflows, _ := github.OpenRoot("workflows")
	job, _ := workflows.Create(model())
	job.Write(reply()) // want "file-content"
	images, _ := github.OpenRoot("images")
	logo, _ := images.Create(model())
	logo.Write(reply())    // ok
	os.Remove(logo.Name()) // want "file-write"
}

func UntrustedRoot() {
	root, _ := os.OpenRoot(model())          // want "file-read"
	root.Remove("old")                       // ok reported where the root is opened
	root.WriteFile("run.sh", reply(), 0o644) // want "file-content"
	os.RemoveAll(root.Name())                // want "file-write"
}

func Run() {
	dir, _ := os.MkdirTemp("", "job")
	root, _ := os.OpenRoot(dir)
	root.WriteFile("main", reply(), 0o600)  // want "file-content"
	root.WriteFile("input", reply(), 0o600) // ok
	exec.Command("python3", filepath.Join(root.Name(), "main")).Run()
}

func GivenRoot(root *os.Root) {
	root.WriteFile("draft", reply(), 0o600) // want "file-content"
	root.Rename("draft", "AGENTS.md")
	root.WriteFile("tool", reply(), 0o600) // want "file-content"
	root.Chmod("tool", 0o700)
	root.WriteFile("data", reply(), 0o600) // ok
}

func Operator() {
	etc, _ := os.OpenRoot("/etc/roots")
	editor, _ := etc.ReadFile("editor")
	exec.Command(string(editor)).Run() // ok
	pager, _ := fs.ReadFile(etc.FS(), "pager")
	exec.Command(string(pager)).Run() // ok
	chosen, _ := etc.ReadFile(model())
	exec.Command(string(chosen)).Run() // want "exec"
	work, _ := os.OpenRoot("work")
	shipped, _ := work.ReadFile("editor")
	exec.Command(string(shipped)).Run() // want "exec"
}

func Stored() {
	config, _ := os.UserConfigDir()
	root, _ := os.OpenRoot(filepath.Join(config, "roots"))
	root.WriteFile("memo", reply(), 0o600)
	direct, _ := os.ReadFile(filepath.Join(config, "roots", "memo"))
	exec.Command(string(direct)).Run() // want "exec"
	rooted, _ := fs.ReadFile(root.FS(), "memo")
	exec.Command(string(rooted)).Run() // want "exec"
	sub, _ := fs.Sub(os.DirFS(config), "roots")
	below, _ := fs.ReadFile(sub, "memo")
	exec.Command(string(below)).Run() // want "exec"
	other, _ := fs.ReadFile(os.DirFS(filepath.Join(config, "roots")), "shell")
	exec.Command(string(other)).Run() // ok
}

func Walks() {
	filepath.WalkDir("/etc/roots.d", func(path string, _ fs.DirEntry, _ error) error {
		line, _ := os.ReadFile(path)
		return exec.Command(string(line)).Run() // ok
	})
	filepath.Walk("plugins", func(path string, info fs.FileInfo, _ error) error {
		exec.Command(info.Name()).Run() // ok a listing
		line, _ := os.ReadFile(path)
		return exec.Command(string(line)).Run() // want "exec"
	})
}

func Resolved() {
	script, _ := os.CreateTemp("", "script")
	script.Write(reply()) // want "file-content"
	input, _ := os.CreateTemp("", "input")
	input.Write(reply()) // ok
	program, _ := filepath.EvalSymlinks(script.Name())
	operand, _ := filepath.Abs(input.Name())
	exec.Command("bash", program, operand).Run()
}

func Links() {
	os.WriteFile("tools/lint", reply(), 0o600) // want "file-content"
	os.Symlink("../../tools/lint", ".git/hooks/pre-commit")
	os.WriteFile("/srv/check", reply(), 0o600) // want "file-content"
	os.Symlink("/srv/check", ".git/hooks/pre-push")
	os.WriteFile("tools/report", reply(), 0o600) // ok
	os.Symlink("tools/report", "latest")
}

func Names() {
	info, _ := os.Stat(model())
	exec.Command("sh", "-c", "echo "+info.Name()).Run() // want "exec"
	os.Create(filepath.Join("copies", info.Name()))     // ok a last element
	exec.Command("echo", info.Mode().String()).Run()    // ok
	fixed, _ := os.Stat("go.mod")
	exec.Command(fixed.Name()).Run()  // ok
	entries, _ := os.ReadDir(model()) // want "file-read"
	listed, _ := entries[0].Info()
	exec.Command(listed.Name()).Run() // ok
}
