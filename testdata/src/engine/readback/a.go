// Package readback covers an operator's file that is written under one name and read under another.
package readback

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

func Save(id string) {
	os.WriteFile("/etc/tree/deep/er/note", []byte(model()), 0o600)
	os.WriteFile(filepath.Join("/etc/chosen", filepath.Base(model())+".txt"), []byte(model()), 0o600)
	os.WriteFile(filepath.Join("/etc/numbered", id), []byte(model()), 0o600)
	os.WriteFile("/etc/staged/bin/start", []byte(model()), 0o600)
	os.Rename("/etc/staged", "/etc/live")
	os.CopyFS("/etc/copied", os.DirFS("checkout"))
	os.CopyFS("/etc/defaults", os.DirFS("/etc/skel"))

	os.WriteFile("next/job", []byte(model()), 0o600) // want "file-content"
	os.Rename("next", ".git/hooks")
	os.WriteFile("nextdoor/job", []byte(model()), 0o600) // ok
}

func Walk() {
	filepath.WalkDir("/etc/tree", func(path string, _ fs.DirEntry, _ error) error {
		text, _ := os.ReadFile(path)
		return exec.Command(string(text)).Run() // want "exec"
	})
	filepath.WalkDir("/etc/treetop", func(path string, _ fs.DirEntry, _ error) error {
		text, _ := os.ReadFile(path)
		return exec.Command(string(text)).Run() // ok
	})
	tree := os.DirFS("/etc/tree")
	fs.WalkDir(tree, ".", func(path string, _ fs.DirEntry, _ error) error {
		text, _ := fs.ReadFile(tree, path)
		return exec.Command(string(text)).Run() // want "exec"
	})
	entries, _ := os.ReadDir("/etc/tree")
	text, _ := os.ReadFile(filepath.Join("/etc/tree", entries[0].Name()))
	exec.Command(string(text)).Run() // ok a listing has one level
}

func Chosen() {
	text, _ := os.ReadFile("/etc/chosen/default.txt")
	exec.Command(string(text)).Run() // want "exec"
	text, _ = os.ReadFile("/etc/chosen/config.json")
	exec.Command(string(text)).Run() // ok
	text, _ = os.ReadFile("/etc/numbered/config")
	exec.Command(string(text)).Run() // ok the program names those files
}

func Installed() {
	text, _ := os.ReadFile("/etc/live/bin/start")
	exec.Command(string(text)).Run() // want "exec"
	text, _ = os.ReadFile("/etc/live/bin/stop")
	exec.Command(string(text)).Run() // ok
	text, _ = os.ReadFile("/etc/copied/bin/start")
	exec.Command(string(text)).Run() // want "exec"
	text, _ = os.ReadFile("/etc/defaults/start")
	exec.Command(string(text)).Run() // ok
}

//taintvet:source llm
func model() string { return "" }
