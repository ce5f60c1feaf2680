// Package printers covers values that a method turns into text (C2).
package printers

import (
	"fmt"
	"os/exec"
	"strings"
)

//taintvet:source llm
func reply() string { return "" }

//taintvet:source llm
func replies() []string { return nil }

//taintvet:confirm
func ask(question string) bool { return len(question) > 0 }

func askf(format string, args ...any) bool { return ask(fmt.Sprintf(format, args...)) }

type step struct {
	Line, Script, Kind, Secret string
	Args, Env                  []string
}

func (s step) String() string {
	if s.Kind == "script" {
		return brief(s.Script)
	}
	var text strings.Builder
	text.WriteString(s.Line)
	for _, arg := range s.Args {
		text.WriteString(" " + arg)
	}
	return fmt.Sprint(text.String(), len(s.Env))
}

func brief(text string) string { return text[:min(len(text), 20)] }

func next() step { return step{reply(), reply(), reply(), reply(), replies(), replies()} }

func Wrapped() {
	if s := next(); askf("Run %s?", s) {
		exec.Command(s.Line, s.Args...) // ok
		exec.Command(s.Script)          // want "exec"
		exec.Command(s.Kind)            // want "exec"
		exec.Command(s.Secret)          // want "exec"
		exec.Command(s.Env[0])          // want "exec"
	}
}

func Nested() {
	if plan := []step{next()}; ask(fmt.Sprint(plan)) {
		exec.Command(plan[0].Line)   // ok
		exec.Command(plan[0].Secret) // want "exec"
	}
}

func Verbs() {
	if s := next(); ask(fmt.Sprintf("%#v", s)) {
		exec.Command(s.Secret) // ok
	}
	if s := next(); ask(fmt.Sprintf("%.20s", s)) {
		exec.Command(s.Line) // want "exec"
	}
}

type job struct {
	step
	Dir string
}

func Promoted() {
	if j := (job{next(), reply()}); ask(fmt.Sprint(j)) {
		exec.Command(j.Line) // ok
		exec.Command(j.Dir)  // want "exec"
	}
}

type (
	short  string
	quoted string
)

func (s short) String() string  { return brief(string(s)) }
func (q quoted) String() string { return "'" + string(q) + "'" }

func Named() {
	if s, q := short(reply()), quoted(reply()); askf("%s %s", s, q) {
		exec.Command(string(s)) // want "exec"
		exec.Command(string(q)) // ok
	}
}

func Command() {
	cmd := exec.Command(reply(), reply()) // ok
	cmd.Env = replies()                   // want "exec"
	if askf("Run %s?", cmd) {
		cmd.Run()
	}
}
