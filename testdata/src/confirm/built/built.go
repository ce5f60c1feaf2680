// Package built covers prompts that are put together step by step (C2).
package built

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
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

func verbose() bool { return len(os.Args) > 1 }

func OptionalLines() {
	line, dir, note := reply(), reply(), reply()
	var text strings.Builder
	text.WriteString(line)
	if dir != "" {
		fmt.Fprintf(&text, " in %s", dir)
	}
	if verbose() {
		text.WriteString(note)
	}
	if ask(text.String()) {
		exec.Command(line) // ok
		exec.Command(dir)  // ok
		exec.Command(note) // want "exec"
	}
}

func UnlessEmpty() {
	a, b, c, text := reply(), reply(), reply(), "Run"
	if a != "" {
		text += a
	}
	if b != "" && verbose() {
		text += b
	}
	if a != "" {
		text += c
	}
	if ask(text) {
		exec.Command(a) // ok
		exec.Command(b) // want "exec"
		exec.Command(c) // want "exec"
	}
}

func Loops() {
	all, some, last := replies(), replies(), replies()
	var text, other strings.Builder
	for i, line := range all {
		if i > 0 {
			text.WriteString(", ")
		}
		fmt.Fprintf(&text, "%d. %s", i, line)
	}
	for _, line := range some {
		if len(line) < 80 {
			text.WriteString(line)
		}
	}
	for _, line := range last {
		other.Reset()
		other.WriteString(line)
	}
	if ask(text.String() + other.String()) {
		exec.Command(all[0])  // ok
		exec.Command(some[0]) // want "exec"
		exec.Command(last[0]) // want "exec"
	}
}

func LeftEarly() {
	title, lines := reply(), replies()
	var text strings.Builder
	text.WriteString(title)
	for i, line := range lines {
		if text.WriteString(line); i > 9 {
			break
		}
	}
	if ask(text.String()) {
		exec.Command(title)     // ok
		exec.Command(lines[11]) // want "exec"
	}
}

func AskedMidway() {
	lines, text := replies(), ""
	for _, line := range lines {
		if ask(text) {
			exec.Command(lines[0]) // want "exec"
		}
		text += line
	}
}

func Swapped() {
	lines, text, other := replies(), "", ""
	for _, line := range lines {
		text, other = other+line, ""
	}
	if ask(text) {
		exec.Command(lines[0]) // want "exec"
	}
}

func Separated() {
	lines, text := replies(), ""
	for i, line := range lines {
		if i > 0 {
			text += ", "
		}
		text += line
	}
	if ask(text) {
		exec.Command(lines[0]) // ok
	}
}

func Joined() {
	lines := replies()
	var items []string
	for _, line := range lines {
		items = append(items, "- "+line)
	}
	if ask(strings.Join(items, "\n")) {
		exec.Command(lines[0]) // ok
	}
	if ask(strings.Join(items[:3], "\n")) {
		exec.Command(lines[3]) // want "exec"
	}
}

func Overwritten() {
	lines := replies()
	var items []string
	for _, line := range lines {
		items = append(items, "- "+line)
	}
	if items[0] = "..."; ask(strings.Join(items, "\n")) {
		exec.Command(lines[0]) // want "exec"
	}
}

func Truncated() {
	line, dir := reply(), reply()
	var text bytes.Buffer
	if text.WriteString(line); text.Len() > 200 {
		text.Truncate(200)
	}
	if text.WriteString(dir); ask(text.String()) {
		exec.Command(line) // want "exec"
		exec.Command(dir)  // ok
	}
	exec.Command(string(text.Next(9))) // want "exec"
	exec.Command(text.String())        // want "exec"
}

func Deferred() {
	a, b := reply(), reply()
	var text strings.Builder
	defer fmt.Fprint(&text, a)
	defer text.WriteString(b)
	if ask(text.String()) {
		exec.Command(a) // want "exec"
		exec.Command(b) // want "exec"
	}
}

func Encoded() {
	call := struct{ Line, note string }{reply(), reply()}
	var text, other bytes.Buffer
	if json.NewEncoder(&text).Encode(call); ask(text.String()) {
		exec.Command(call.Line) // ok
		exec.Command(call.note) // want "exec"
	}
	var w io.Writer = &other
	if verbose() {
		w = os.Stdout
	}
	if json.NewEncoder(w).Encode(call); ask(other.String()) {
		exec.Command(call.Line) // want "exec"
	}
}

func Drained() {
	line := reply()
	var text, other bytes.Buffer
	text.WriteString(line)
	if text.WriteTo(&other); ask(text.String()) {
		exec.Command(line) // want "exec"
	}
	exec.Command(other.String()) // want "exec"
}
