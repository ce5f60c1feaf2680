// Package arrivals covers the less direct ways in which untrusted data arrives (S1, P9, K6).
package arrivals

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
)

//taintvet:source llm
func model() string { return "" }

type tool interface {
	//taintvet:source llm input
	Run(input string)
	//taintvet:source llm input
	Undo(input string)
}

type base struct{}

func (base) Run(input string) { os.Remove(input) } // want "file-write"

type undoable struct{ base }

func (undoable) Undo(string) {}

type shadowed struct{}

func (shadowed) Run(input string) { os.Remove(input) } // ok

type overriding struct{ shadowed }

func (overriding) Run(string)  {}
func (overriding) Undo(string) {}

var Tools = []tool{undoable{}, overriding{}}

func Constant() {
	line := "ls" //taintvet:source llm
	other := "ls"
	exec.Command(line)  // want "exec"
	exec.Command(other) // ok
}

func home() string {
	dir, _ := os.UserHomeDir()
	return dir + "/.arrivals"
}

func Save(id string) {
	os.WriteFile(filepath.Join(home(), "sessions", id+".json"), []byte(model()), 0o600)
}

func run(path string) *exec.Cmd {
	text, _ := os.ReadFile(path)
	return exec.Command(string(text)) // ok
}

func Resume(id string) {
	saved, _ := os.ReadFile(filepath.Join(home(), "sessions", id+".json"))
	exec.Command(string(saved)) // want "exec"
	entries, _ := os.ReadDir(filepath.Join(home(), "sessions"))
	listed, _ := os.ReadFile(filepath.Join(home(), "sessions", entries[0].Name()))
	exec.Command(string(listed)) // want "exec"
	run(filepath.Join(home(), "sessions", id+".yaml"))
	run(filepath.Join(home(), "profiles", id+".json"))
	run(filepath.Join(home(), id))
}

//taintvet:sink side-effect
func refund() {}

func Chosen() {
	asked, fixed := map[string]bool{}, map[string]bool{}
	asked[model()], fixed[os.Args[1]] = true, true
	if asked["refund"] {
		refund() // want "side-effect"
	}
	if fixed["refund"] {
		refund() // ok
	}
}

type desk struct{}

func (desk) Refund() { refund() } // want "side-effect"

type counter struct{}

func (counter) Refund() { refund() } // ok

func ByName() {
	reflect.ValueOf(desk{}).MethodByName(model()).Call(nil)
	reflect.ValueOf(counter{}).MethodByName(os.Args[1]).Call(nil)
}
