// Package repointed covers a local's field that is made to point elsewhere (P5).
package repointed

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

type request struct {
	Name string
	Args []string
	Env  map[string]string
}

func Decoded() {
	var r request
	json.Unmarshal([]byte(model()), &r)
	os.Remove(r.Args[0]) // want "file-write"
	r.Args, r.Env = []string{"-l"}, nil
	exec.Command("ls", r.Args...).Run() // ok
	os.Remove(r.Env["a"])               // ok
	json.Unmarshal([]byte(model()), &r)
	os.Remove(r.Args[0]) // want "file-write"
}

func OnOnePath(safe bool) {
	r := request{Args: strings.Fields(model())}
	if safe {
		r.Args = nil
	}
	os.Remove(r.Args[0]) // want "file-write"
}

func NextTurn() {
	var r request
	r.Args = []string{"a"}
	for range 2 {
		os.Remove(r.Args[0]) // want "file-write"
		r.Args = strings.Fields(model())
	}
}

func refill(r *request) { r.Args = strings.Fields(model()) }

func HandedOn() {
	r := request{Args: strings.Fields(model())}
	r.Args = nil
	refill(&r)
	os.Remove(r.Args[0]) // want "file-write"
}

func Whole(other []string) {
	var r request
	r.Args = other
	r = request{Args: strings.Fields(model())}
	os.Remove(r.Args[0]) // want "file-write"
}
