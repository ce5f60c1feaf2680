// Package later covers an approved variable that is read later, by other code (C2, P7).
package later

import (
	"os/exec"
	"time"
)

//taintvet:source llm
func commands() []string { return nil }

//taintvet:confirm
func ask(question string) bool { return question == "y" }

func OneVariable() {
	var line string
	for _, line = range commands() {
		if ask(line) {
			go func() { exec.Command(line) }() // want "exec"
		}
	}
}

func OneForEachTurn() {
	for _, line := range commands() {
		if ask(line) {
			go func() { exec.Command(line) }() // ok
		}
	}
}

func Timer() {
	changed, kept := commands()[0], commands()[1]
	if ask(changed + kept) {
		time.AfterFunc(time.Second, func() {
			exec.Command(changed) // want "exec"
			exec.Command(kept)    // ok
		})
	}
	changed = commands()[2]
}

type agent struct{ line string }

func (a *agent) run() { exec.Command(a.line) } // want "exec"

func (a *agent) step(line string) {
	if a.line = line; ask(a.line) {
		go a.run()
	}
}

func Reused() {
	var a agent
	for _, line := range commands() {
		a.step(line)
	}
}

type job struct{ line string }

func newJob(line string) *job { return &job{line} }

func (j *job) run() { exec.Command(j.line) } // ok

func start(j *job) {
	if ask(j.line) {
		go j.run()
	}
}

func Fresh() {
	for _, line := range commands() {
		j := newJob("")
		j.line = line
		start(j)
	}
}

var shown, replaced string

func both() {
	exec.Command(shown)    // ok
	exec.Command(replaced) // want "exec"
}

func PackageVariable() {
	shown, replaced = commands()[0], commands()[1]
	if ask(shown + replaced) {
		replaced = commands()[2]
		both()
	}
}

var always = map[string]bool{}

func Remembered() {
	for _, line := range commands() {
		if key := "sh:" + line; !always[key] {
			if !ask(key) {
				continue
			}
			always[key] = true
		}
		exec.Command(line) // ok
	}
}

func TwoUnknowns() {
	if a, b := commands()[0], commands()[1]; a+b == "echo reboot" {
		exec.Command(b) // want "exec"
	}
}
