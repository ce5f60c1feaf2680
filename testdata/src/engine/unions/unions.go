// Package unions holds data of which one part is read both as a pointer and as text.
package unions

import (
	"encoding/json"
	"os"
	"os/exec"
)

//taintvet:source llm
func reply() []byte { return []byte(os.Getenv("REPLY")) }

func Arguments() {
	var args map[string]any
	json.Unmarshal(reply(), &args)
	if edits, ok := args["edits"].([]map[string]any); ok {
		println(edits[0]["path"])
	}
	for _, line := range args["commands"].([]any) {
		exec.Command("sh", "-c", line.(string)).Run() // want "exec" // high
	}
}

type (
	words struct{ Command []string }
	line  struct{ Command string }
	batch struct{ Command [][]string }
)

//taintvet:source llm
func part() any { return nil }

func Variants() {
	switch p := part().(type) {
	case *words:
		exec.Command(p.Command[0]).Run() // want "exec" // high
	case *line:
		exec.Command(p.Command).Run() // want "exec" // high
	}
}

func Targets(many bool) {
	var target any = new(words)
	if many {
		target = new(batch)
	}
	json.Unmarshal(reply(), target)
	switch t := target.(type) {
	case *batch:
		exec.Command(t.Command[0][0]).Run() // want "exec" // high
	case *words:
		exec.Command(t.Command[0]).Run() // want "exec" // high
	}
}

func Indirect() {
	var raw **json.RawMessage
	json.Unmarshal(reply(), &raw)
	exec.Command(string(**raw)).Run() // want "exec" // high
}
