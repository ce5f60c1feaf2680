// Package paths covers the rarer ways to read and write files (K4).
package paths

import (
	"crypto/tls"
	"debug/elf"
	"embed"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"text/template"
)

//taintvet:source llm
func model() string { return "" }

var builtin embed.FS

func FileSystems(root *os.Root) {
	fs.ReadFile(os.DirFS("/"), model()) // want "file-read"
	os.DirFS("/").Open(model())         // want "file-read"
	sub, _ := fs.Sub(os.DirFS("/"), "srv")
	fs.ReadDir(sub, model())        // want "file-read"
	fs.ReadFile(builtin, model())   // ok
	fs.ReadFile(root.FS(), model()) // ok
}

func Parser(set *token.FileSet) {
	parser.ParseFile(set, model(), nil, 0)                     // want "file-read"
	given, _ := parser.ParseFile(set, model(), "package a", 0) // ok
	exec.Command(given.Name.Name).Run()                        // ok
	read, _ := parser.ParseFile(set, "a.go", nil, 0)
	exec.Command(read.Name.Name).Run() // want "exec"
	written, _ := parser.ParseFile(set, "a.go", model(), 0)
	exec.Command(written.Name.Name).Run() // want "exec"
}

func OtherReaders() {
	template.ParseFiles("a.tmpl", model())  // want "file-read"
	template.New("").ParseGlob(model())     // want "file-read"
	tls.LoadX509KeyPair(model(), "key.pem") // want "file-read"
	elf.Open(model())                       // want "file-read"
	template.ParseFS(builtin, model())      // ok
	http.Dir("static").Open(model())        // ok
}

func render(t *template.Template) string {
	var b strings.Builder
	t.Execute(&b, nil)
	return b.String()
}

func Templates() {
	exec.Command(render(template.Must(template.ParseFiles("a.tmpl")))).Run()                // want "exec"
	exec.Command(render(template.Must(template.ParseFiles("/etc/a.tmpl", "a.tmpl")))).Run() // want "exec"
	t := template.New("a.tmpl")
	t.ParseFiles("a.tmpl")
	exec.Command(render(t)).Run()                                                  // want "exec"
	exec.Command(render(template.Must(template.ParseFiles("/etc/a.tmpl")))).Run()  // ok
	exec.Command(render(template.Must(template.ParseFS(builtin, "a.tmpl")))).Run() // ok
}

func Served() {
	f, _ := http.Dir("static").Open("a")
	data, _ := io.ReadAll(f)
	exec.Command(string(data)).Run() // want "exec"
}

func InRoot(root *os.Root) {
	root.WriteFile(model(), []byte(model()), 0o755)          // want "file-content"
	root.WriteFile(os.Args[1]+".sh", []byte(model()), 0o644) // want "file-content"
	root.WriteFile("AGENTS.md", []byte(model()), 0o644)      // want "file-content"
	root.WriteFile(model(), []byte(model()), 0o644)          // ok
	f, _ := root.OpenFile(model(), os.O_CREATE|os.O_WRONLY, 0o755)
	f.WriteString(model())                         // want "file-content"
	root.WriteFile("tool", []byte(model()), 0o644) // want "file-content"
	root.Chmod("tool", 0o755)
}

func Twins() {
	notes, _ := os.CreateTemp("", "")
	notes.WriteString(model()) // ok
	script, _ := os.CreateTemp("", "")
	script.WriteString(model()) // want "file-content"
	exec.Command("bash", script.Name()).Run()
}

func Process() {
	os.StartProcess("/bin/ls", nil, &os.ProcAttr{Dir: "/"})                         // ok
	syscall.StartProcess("/bin/ls", nil, &syscall.ProcAttr{Env: []string{model()}}) // want "exec"
}
