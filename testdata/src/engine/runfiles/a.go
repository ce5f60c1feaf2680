// Package runfiles covers the ways in which a file turns out to be run.
package runfiles

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func Shell() {
	os.WriteFile("first", []byte(model()), 0o600) // want "file-content"
	exec.Command(os.Getenv("SHELL"), "first").Run()
	os.WriteFile("second", []byte(model()), 0o600) // ok
	exec.Command(os.Getenv("PAGER"), "second").Run()
}

func Quoted(a, b, c string) {
	os.WriteFile(a, []byte(model()), 0o600) // want "file-content"
	os.WriteFile(b, []byte(model()), 0o600) // want "file-content"
	os.WriteFile(c, []byte(model()), 0o600) // ok
	exec.Command("sh", "-c", fmt.Sprintf(". %q && wc %q", a, c)).Run()
	exec.Command("sh", "-c", "bash "+strconv.Quote(b)).Run()
}

func Modes() {
	os.WriteFile("plus", []byte(model()), 0o600)  // want "file-content"
	os.WriteFile("octal", []byte(model()), 0o600) // want "file-content"
	os.WriteFile("line", []byte(model()), 0o600)  // want "file-content"
	os.WriteFile("minus", []byte(model()), 0o600) // ok
	os.WriteFile("plain", []byte(model()), 0o600) // ok
	exec.Command("chmod", "u+x", "plus").Run()
	exec.Command("sudo", "chmod", "0755", "octal").Run()
	exec.Command("sh", "-c", "chmod +x line; wc plain").Run()
	exec.Command("chmod", "a-x", "minus").Run()
	exec.Command("chmod", "644", "plain").Run()
}

func Names(dir string) {
	os.WriteFile(filepath.Join(dir, "hooks", "post-merge"), []byte(model()), 0o600)    // want "file-content"
	os.WriteFile(filepath.Join(dir, "commit-msg"), []byte(model()), 0o600)             // ok
	os.WriteFile(filepath.Join(dir, "hooks", "post-merge.md"), []byte(model()), 0o600) // ok
	os.WriteFile(strings.TrimSuffix("build.py.in", ".in"), []byte(model()), 0o600)     // want "file-content"
	os.WriteFile(strings.TrimSuffix("notes.md.in", ".in"), []byte(model()), 0o600)     // ok
	os.WriteFile(strings.TrimSuffix("a.py", ".py")+".txt", []byte(model()), 0o600)     // ok
}

func Copied() {
	c := exec.Command("sudo", "tee", "/etc/cron.d/job")
	c.Stdin = strings.NewReader(model()) // want "file-content"
	c.Run()
	c = exec.Command("dd", "of=start.sh")
	c.Stdin = strings.NewReader(model()) // want "file-content"
	c.Run()
	c = exec.Command("tee", "-a", "notes.txt")
	c.Stdin = strings.NewReader(model()) // ok
	c.Run()
	c = exec.Command("grep", "tee", "start.sh", "-")
	c.Stdin = strings.NewReader(model()) // ok
	c.Run()
}

//taintvet:source llm
func model() string { return "" }
