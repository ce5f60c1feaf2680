package since

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/report"
)

// A statement is a directive or a config entry. Two with one key say the same thing.
type statement struct {
	key, text string
	pos       finding.Position
}

// diff lists what was added and what was removed: taking a source or a sink away also lets flows through.
func diff(then, now []statement) (changes []report.Change) {
	for _, s := range beyond(now, then) {
		changes = append(changes, report.Change{Pos: s.pos, Text: s.text})
	}
	for _, s := range beyond(then, now) {
		changes = append(changes, report.Change{Pos: finding.Position{File: s.pos.File}, Removed: true, Text: s.text})
	}
	return changes
}

func beyond(list, other []statement) (rest []statement) {
	spare := map[string]int{}
	for _, s := range other {
		spare[s.key]++
	}
	for _, s := range list {
		if spare[s.key]--; spare[s.key] < 0 {
			rest = append(rest, s)
		}
	}
	return rest
}

func (t trees) directiveChanges(touched []string) []report.Change {
	var then, now []statement
	for _, name := range touched {
		if filepath.Ext(name) == ".go" {
			file := filepath.Join(t.now, name)
			then, now = append(then, directives(t.past(file), file)...), append(now, directives(file, file)...)
		}
	}
	return diff(then, now)
}

func (t trees) configChanges(oldFile, file string) []report.Change {
	shownAs := oldFile
	if rest, ok := strings.CutPrefix(oldFile, t.then); ok {
		shownAs = t.now + rest
	}
	return diff(settings(oldFile, shownAs), settings(file, file))
}

// settings returns each scalar, list item and map entry at the top of a config. A file that cannot be read has none.
func settings(file, shownAs string) (list []statement) {
	data, _ := os.ReadFile(file)
	var doc yaml.Node
	if yaml.Unmarshal(data, &doc) != nil || len(doc.Content) == 0 {
		return nil
	}
	add := func(name string, n *yaml.Node) {
		// Decoding follows aliases, and drops layout, quotes and the order of keys.
		var value any
		var plain yaml.Node
		if n.Decode(&value) != nil || value == nil || plain.Encode(value) != nil {
			return
		}
		plain.Style |= yaml.FlowStyle
		flow, _ := yaml.Marshal(&plain)
		text := name + ": " + strings.Join(strings.Fields(string(flow)), " ")
		list = append(list, statement{text, text, finding.Position{File: shownAs, Line: n.Line, Column: n.Column}})
	}
	top := doc.Content[0].Content
	for i := 0; i+1 < len(top); i += 2 {
		switch name, value := top[i].Value, top[i+1]; value.Kind {
		case yaml.SequenceNode:
			for _, entry := range value.Content {
				add(name, entry)
			}
		case yaml.MappingNode:
			for j := 0; j < len(value.Content); j += 2 {
				add(name+"."+value.Content[j].Value, value.Content[j+1])
			}
		default:
			add(name, value)
		}
	}
	return list
}

func (t trees) baselineChanges(now *baseline.Baseline) (changes []report.Change) {
	if now == nil {
		return nil
	}
	// Against a baseline that was missing or damaged, every entry is new.
	data, _ := os.ReadFile(t.past(now.File))
	then, _ := baseline.Decode(data)
	for _, f := range now.Minus(then).Flows() {
		text := fmt.Sprintf("%s in %s, %s", f.Rule, model.Short(f.Func), f.Code)
		if f.Source != "" {
			text += fmt.Sprintf(", from %s in %s", f.Source, model.Short(f.Entry))
		}
		changes = append(changes, report.Change{Pos: finding.Position{File: now.File}, Text: text})
	}
	return changes
}
