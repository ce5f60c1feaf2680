// Package firstword covers a command that is kept as one list, whose first word is the program (P4, K7).
package firstword

import (
	"os"
	"os/exec"
	"sort"
)

//taintvet:source llm
func model() string { return "" }

func operand(argv []string) { exec.Command(argv[0], argv[1:]...).Run() } // want "exec" // medium

func Operand() { operand([]string{"git", "log", model()}) }

func appended(argv []string) { exec.Command(argv[0], argv[1:]...).Run() } // want "exec" // low

func Appended() {
	argv := []string{"git", "log"}
	appended(append(argv, "--", model()))
}

func message(argv ...string) { exec.Command(argv[0], argv[1:]...).Run() } // ok

func Message() { message("git", "commit", "-m", model()) }

func alone(argv ...string) { exec.Command(argv[0]).Run() } // ok

func Alone() { alone(os.Getenv("EDITOR"), model()) }

func program(argv ...string) { exec.Command(argv[0]).Run() } // want "exec" // high

func Program() {
	program("ls", model())
	program(model(), "-l")
}

func script(argv ...string) { exec.Command(argv[0], argv[1:]...).Run() } // want "exec" // high

func Script() { script("python3", model()) }

func wrapped(argv ...string) { exec.Command(argv[0], argv[1:]...).Run() } // want "exec" // high

func Wrapped() { wrapped("sudo", model()) }

func line(argv ...string) { exec.Command(argv[0], argv[1:]...).Run() } // want "exec" // high

func Line() { line("sh", "-c", model()) }

func sorted(argv ...string) {
	sort.Strings(argv)
	exec.Command(argv[0]).Run() // want "exec" // high
}

func Sorted() { sorted("ls", model()) }

func replaced(with string, argv ...string) {
	argv[0] = with
	exec.Command(argv[0]).Run() // want "exec" // high
}

func Replaced() { replaced(model(), "ls") }

func rest(argv []string) { exec.Command(argv[0]).Run() } // want "exec" // high

func Rest() { rest([]string{"env", model()}[1:]) }

func forked(argv []string) { exec.Command(argv[0]).Run() } // want "exec" // high

func Forked() {
	base := make([]string, 0, 4)
	first := append(base, "ls")
	_ = append(base, model())
	forked(first)
}

func optional(argv []string) { exec.Command(argv[0]).Run() } // want "exec" // high

func Optional(elevated bool) {
	var argv []string
	if elevated {
		argv = append(argv, "sudo")
	}
	optional(append(argv, model()))
}
