// Package raised holds bypasses that untrusted data turns on by a branch or a comparison (C4).
package raised

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }

//taintvet:confirm
func ask(question string) bool {
	println(question)
	return os.Getenv("ANSWER") == "y"
}

type session struct {
	//taintvet:bypass the operator has asked for no prompts
	auto bool
}

func (s *session) set(on bool) { s.auto = on }

func (s *session) enable() { s.auto = true }

func Compared() {
	s, line := &session{auto: reply() == "yolo"}, reply()
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec" // high
	}
}

func Switched() {
	s, line := new(session), reply()
	switch strings.TrimSpace(reply()) {
	case "careful":
		s.auto = false
	case "yolo":
		s.auto = true
	}
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec" // high
	}
}

func ByOption() {
	var args struct{ Unattended bool }
	json.Unmarshal([]byte(reply()), &args)
	s, line := new(session), reply()
	if args.Unattended {
		s.enable()
	}
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec" // high
	}
}

func Either() {
	s, line := new(session), reply()
	s.set(strings.EqualFold(reply(), "auto") || len(os.Args) > 1)
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec" // high
	}
}

func Lowered() {
	s, line := &session{auto: len(os.Args) > 1}, reply()
	if reply() == "careful" {
		s.auto = false
	}
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
}

func Always() {
	s := new(session)
	for reply() == "shell" {
		line := reply()
		if s.auto || ask(line) {
			exec.Command("sh", "-c", line).Run() // ok
		}
		if os.Getenv("ANSWER") == "always" {
			s.enable()
		}
	}
}

func Approved() {
	s, line := new(session), reply()
	if reply() == "yolo" && ask("Run every command from now on?") {
		s.auto = true
	}
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
}

func FromTheStart() {
	s, line := new(session), reply()
	if reply() != "" {
		s.set(os.Getenv("MODE") == "yolo")
	}
	if s.auto || ask(line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
}
