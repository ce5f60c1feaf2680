package shapes

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/taintvet/taintvet/internal/model"
)

var sqlToken = sync.OnceValue(func() *regexp.Regexp {
	const name = "(?:[\\pL\\pN_$\\x00]+|\"[^\"]*\"|`[^`]*`|\\[[^\\]]*\\])"
	return regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'[^']*'|` + name + `(?:\.` + name + `)*|\S`)
})

const (
	// These stand between a keyword and its table.
	modifiers list = `only lateral or replace ignore abort fail rollback low_priority if not exists into table`
	// These end a list of tables.
	clauses list = `where group order having limit set select values returning union except intersect window ;`
	// After these, update is not a statement.
	beforeUpdate list = `do for key on then`
)

// Statements remembers the tables of those that it has read.
type Statements map[string]tables

type tables struct{ read, written []string }

// Tables returns the tables from which a SQL statement takes data, and those
// into which it puts data, in lower case and without schemas. A DELETE puts none.
func (known Statements) Tables(s model.Shape) (read, written []string) {
	text := spell(s)
	t, ok := known[text]
	if !ok {
		t.read, t.written = tablesIn(sqlWords(s))
		known[text] = t
	}
	return t.read, t.written
}

func sqlWords(s model.Shape) []string {
	return slices.DeleteFunc(sqlToken().FindAllString(strings.ToLower(spell(s)), -1), func(w string) bool {
		return strings.HasPrefix(w, "--") || strings.HasPrefix(w, "/*")
	})
}

// Copies calls f for each table or view that some statements fill from another, now or by a trigger.
func Copies(s model.Shape, f func(from, to string)) {
	var watched string // the table of the trigger whose body is being read
	for rest := sqlWords(s); len(rest) > 0; {
		var words []string
		if words, rest = cutAt(rest, ";"); slices.Index(words, "end") == 0 {
			watched = ""
		}
		if head, body := cutAt(words, "begin"); slices.Contains(head, "create") && slices.Contains(head, "trigger") {
			_, on := cutAt(head, "on")
			watched, words = tableAt(on), body
		}
		read, written := tablesIn(words)
		// A row that only picks which others change is not copied.
		if values, _ := cutAt(words, "where"); watched != "" && slices.ContainsFunc(values, isRowField) {
			read = append(read, watched)
		}
		if head, options := cutAt(words, "using"); slices.Index(head, "virtual") == 1 { // an index of another table's content
			for i := 2; i < len(options); i++ {
				if options[i-2] == "content" && options[i-1] == "=" {
					read, written = []string{tableAt([]string{strings.Trim(options[i], "'")})}, []string{tableAt(head[2:])}
				}
			}
		} else if head, name := cutAt(words, "to"); slices.Index(head, "alter") == 0 && last(head) == "rename" {
			read, written = []string{tableAt(head[1:])}, []string{tableAt(name)}
		}
		for _, to := range written {
			for _, from := range read {
				if from != "" && to != "" {
					f(from, to)
				}
			}
		}
	}
}

func isRowField(word string) bool {
	return strings.HasPrefix(word, "new.") || strings.HasPrefix(word, "old.")
}

func cutAt(words []string, word string) (before, after []string) {
	if i := slices.Index(words, word); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

func tablesIn(words []string) (read, written []string) {
	// A level is the text inside one pair of parentheses.
	type level struct {
		inFrom  bool
		target  string // the table that the statement changes
		defines string // the common table expression that this is the body of
	}
	levels := []level{{}}
	var defined []string
	var pending string
	add := func(to *[]string, table string) {
		if table != "" && !slices.Contains(*to, table) && !slices.Contains(defined, table) {
			*to = append(*to, table)
		}
	}
	for i, word := range words {
		l, previous, next := &levels[len(levels)-1], last(words[:i]), words[i+1:]
		switch {
		case word == "(":
			if l.inFrom && list("from join ,").has(previous) && !clauses.hasOneOf(next[:min(1, len(next))]) {
				add(&read, tableAt(next))
			}
			levels = append(levels, level{})
			if previous == "as" || previous == "materialized" {
				levels[len(levels)-1].defines, pending = pending, ""
			}
		case word == ")" && len(levels) > 1:
			defined, levels = append(defined, l.defines), levels[:len(levels)-1]
		case word == "from" && previous == "delete":
			l.target = tableAt(next)
		case word == "from" && previous != "distinct", word == "join", word == "using", word == "," && l.inFrom:
			l.inFrom = true
			add(&read, tableAt(next))
		case word == "with", word == "recursive", word == "," && previous == ")":
			pending = tableAt(next)
		case word == "insert" && previous != "then", word == "into", word == "copy" && previous == "",
			word == "update" && !beforeUpdate.has(previous),
			word == "view" && list("create replace temp temporary materialized").has(previous),
			word == "table" && list("create temp temporary").has(previous) && slices.Contains(next, "select"):
			l.target = tableAt(next)
			add(&written, l.target)
		case clauses.has(word):
			l.inFrom = false
			if word == "returning" {
				add(&read, l.target)
			}
			if word == ";" {
				defined = nil
			}
		}
	}
	return read, written
}

// tableAt returns the table that the words start with, or "" if that is not known.
func tableAt(words []string) string {
	i := slices.IndexFunc(words, func(w string) bool { return !modifiers.has(w) })
	if i < 0 {
		return ""
	}
	name := strings.Trim(words[i][strings.LastIndexByte(words[i], '.')+1:], "\"`[]")
	if strings.ContainsAny(name, hole+"()',;?*") || words[i] == "stdin" || words[i] == "with" {
		return ""
	}
	return name
}
