// Package pipes covers io.Pipe (P4, P7).
package pipes

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
)

//taintvet:source llm
func model() string { return "" }

func Written() {
	r, w := io.Pipe()
	go w.Write([]byte(model()))
	data, _ := io.ReadAll(r)
	os.Remove(string(data)) // want "file-write"
}

func Printed() {
	r, w := io.Pipe()
	cmd := exec.Command("sh")
	cmd.Stdin = r // want "exec"
	go func() { fmt.Fprintln(w, model()) }()
	cmd.Run()
}

func stream() io.Reader {
	r, w := io.Pipe()
	go json.NewEncoder(w).Encode(model())
	return r
}

func Returned() {
	line, _ := bufio.NewReader(stream()).ReadString('\n')
	os.Remove(line) // want "file-write"
}

func Another() {
	r, w := io.Pipe()
	go io.WriteString(w, "notes.txt")
	data, _ := io.ReadAll(r)
	os.Remove(string(data)) // ok
}
