// Package moved covers a file that is renamed, or named inside a command (K, P9).
package moved

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Renamed() {
	os.WriteFile("CLAUDE.md.tmp", []byte(model()), 0o600) // want "file-content"
	os.Rename("CLAUDE.md.tmp", "CLAUDE.md")
	os.WriteFile("notes.tmp", []byte(model()), 0o600) // ok
	os.Rename("notes.tmp", "notes.txt")
}

func Staged() {
	f, _ := os.CreateTemp("", "stage")
	f.WriteString(model()) // want "file-content"
	os.Rename(f.Name(), "AGENTS.md")
}

func Rewritten() {
	text, _ := os.ReadFile("AGENTS.md")
	os.WriteFile("AGENTS.new", append(text, '\n'), 0o600) // ok it goes back where it came from
	os.Rename("AGENTS.new", "AGENTS.md")
}

func Saved() {
	dir, _ := os.UserConfigDir()
	state := filepath.Join(dir, "moved", "state")
	os.WriteFile(state+".tmp", []byte(model()), 0o600)
	os.Rename(state+".tmp", state)
	line, _ := os.ReadFile(state)
	exec.Command(string(line)).Run() // want "exec"
}

func InLine() {
	script, _ := os.CreateTemp("", "")
	input, _ := os.CreateTemp("", "")
	script.WriteString(model()) // want "file-content"
	input.WriteString(model())  // ok
	exec.Command("sh", "-c", "cd /srv && bash '"+script.Name()+"' "+input.Name()).Run()
}

func InList(trace bool) {
	script, _ := os.CreateTemp("", "")
	input, _ := os.CreateTemp("", "")
	script.WriteString(model()) // want "file-content"
	input.WriteString(model())  // ok
	var args []string
	if trace {
		args = append(args, "-x")
	}
	exec.Command("bash", append(args, script.Name(), input.Name())...).Run()
}

func InTail() {
	script, _ := os.CreateTemp("", "")
	input, _ := os.CreateTemp("", "")
	script.WriteString(model()) // want "file-content"
	input.WriteString(model())  // ok
	argv := []string{"bash", script.Name(), input.Name()}
	exec.Command(argv[0], argv[1:]...).Run()
}

func FromTemplate() {
	os.WriteFile(strings.ReplaceAll("/w/{dir}/AGENTS.md", "{dir}", os.Args[1]), []byte(model()), 0o600) // want "file-content"
	os.WriteFile(strings.ReplaceAll("/w/{dir}/notes.md", "{dir}", os.Args[1]), []byte(model()), 0o600)  // ok
}

func Wrapped() {
	filter, shell := exec.Command("timeout", "5", "jq", "."), exec.Command("timeout", "5", "sh")
	filter.Stdin = strings.NewReader(model()) // ok
	shell.Stdin = strings.NewReader(model())  // want "exec"
}
