// Package display covers how much of a value its text shows (C2).
package display

import (
	"encoding/json"
	"fmt"
	"os"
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

func askJSON(v any) bool {
	text, _ := json.Marshal(v)
	return ask(string(text))
}

type call struct {
	Name   string
	Secret string `json:"-"`
	note   string
	Next   *step
}

type step struct{ Line string }

func Encoded() {
	c := call{reply(), reply(), reply(), &step{reply()}}
	if askJSON(c) {
		exec.Command(c.Name)      // ok
		exec.Command(c.Next.Line) // ok
		exec.Command(c.Secret)    // want "exec"
		exec.Command(c.note)      // want "exec"
	}
}

func EncodedPointer() {
	name, secret := reply(), reply()
	c := &call{Name: name, Secret: secret}
	if askJSON(c) {
		exec.Command(name)     // ok
		exec.Command(c.Name)   // ok
		exec.Command(secret)   // want "exec"
		exec.Command(c.Secret) // want "exec"
	}
}

func Printed() {
	c := call{reply(), reply(), reply(), &step{reply()}}
	if askf("%+v", c) {
		exec.Command(c.Secret)    // ok
		exec.Command(c.note)      // ok
		exec.Command(c.Next.Line) // want "exec"
	}
}

func Address() {
	line := new(reply())
	if ask(fmt.Sprint(line)) {
		exec.Command(*line) // want "exec"
	}
}

type job struct{ title, line string }

func (j *job) String() string { return j.title }

func Stringer() {
	j := &job{reply(), reply()}
	if ask(fmt.Sprint(j)) {
		exec.Command(j.title) // ok
		exec.Command(j.line)  // want "exec"
	}
	if copied := (job{reply(), reply()}); ask(fmt.Sprint(copied)) {
		exec.Command(copied.line) // ok
	}
}

func Verbs() {
	a, b := reply(), reply()
	if ask(fmt.Sprintf("%[2]s", a, b)) {
		exec.Command(a) // want "exec"
		exec.Command(b) // ok
	}
	if askf("run %.20s", a) {
		exec.Command(a) // want "exec"
	}
	if askf("run %s for %.2f", a, 1.5) {
		exec.Command(a) // ok
	}
}

func Written() {
	a, b, c, d := reply(), reply(), reply(), reply()
	var text strings.Builder
	text.WriteString(a)
	fmt.Fprintf(&text, "%s %.9s\n", b, c)
	fmt.Fprintln(&text, "Go on?")
	if ask(text.String()) {
		exec.Command(a) // ok
		exec.Command(b) // ok
		exec.Command(c) // want "exec"
	}
	var other strings.Builder
	mention(&other, d)
	if ask(other.String()) {
		exec.Command(d) // want "exec"
	}
}

func mention(text *strings.Builder, line string) {
	if len(os.Args) > 1 {
		fmt.Fprint(text, line)
	}
}

func Listed() {
	lines, text := replies(), ""
	for _, line := range lines {
		text += fmt.Sprintf("- %s\n", line)
	}
	if ask(text) {
		exec.Command(lines[0]) // ok
	}
}

func ListCutShort() {
	lines, text := replies(), ""
	for i, line := range lines {
		if i > 9 {
			break
		}
		text += line
	}
	if ask(text) {
		exec.Command(lines[10]) // want "exec"
	}
}

func ListWithGaps() {
	lines, text := replies(), ""
	for _, line := range lines {
		if len(line) > 80 {
			continue
		}
		text += line
	}
	if ask(text) {
		exec.Command(lines[0]) // want "exec"
	}
}

//taintvet:bypass set only by a flag
var yes = len(os.Args) > 1

func Captured() {
	line, skip, mixed := reply(), yes, yes
	if len(os.Args) > 2 {
		mixed = true
	}
	func() {
		if skip || ask(line) {
			exec.Command(line) // ok
		}
		if mixed || ask(line) {
			exec.Command(line) // want "exec"
		}
	}()
}
