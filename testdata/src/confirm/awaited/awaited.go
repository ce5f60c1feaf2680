// Package awaited holds commands that are built before their prompt, and that a goroutine waits for (C3).
package awaited

import (
	"os"
	"os/exec"
)

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }

//taintvet:confirm
func ask(question string) bool { return len(question) > 0 }

func Approved(done chan error) {
	line := reply()
	cmd := exec.Command("sh", "-c", line) // ok
	if ask(line) {
		cmd.Start()
		go func() { done <- cmd.Wait() }()
	}
}

func Replaced(done chan error) {
	line, other := reply(), reply()
	cmd := exec.Command("true")
	if len(os.Args) > 1 {
		cmd = exec.Command("sh", "-c", other) // want "exec" // high
	}
	if ask(line) {
		cmd.Start()
		go func() { done <- cmd.Wait() }()
	}
}

var last *exec.Cmd

func Earlier(done chan error) {
	line, cmd := reply(), last
	last = exec.Command("sh", "-c", line) // want "exec" // high
	if ask(line) {
		cmd.Start()
		go func() { done <- cmd.Wait() }()
	}
}
