// Package siblings covers a check of one object, where another that is used has the same cell or array (G2, C2).
package siblings

import (
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(string) bool { return false }

func allLocal(names []string) bool {
	for _, name := range names {
		if !filepath.IsLocal(name) {
			return false
		}
	}
	return true
}

type file struct {
	name string
	next *file
}

func files() (all []*file) {
	for _, name := range strings.Fields(model()) {
		all = append(all, &file{name: name})
	}
	return all
}

func move(from, to *file) {
	os.ReadFile(from.name) // want "file-read"
	os.Create(to.name)     // ok
}

func OneOfTwoArguments() {
	all := files()
	if from, to := all[0], all[1]; filepath.IsLocal(to.name) {
		move(from, to)
	}
}

func later(f *file) {
	func() {
		os.Remove(f.name) // ok
	}()
}

func OnlyWayThere() {
	for _, f := range files() {
		if filepath.IsLocal(f.name) {
			later(f)
		}
	}
}

func walk(f *file) {
	for ; f != nil; f = f.next {
		os.Remove(f.name) // want "file-write"
	}
}

func HeadOfAList() {
	var head *file
	for _, name := range strings.Fields(model()) {
		head = &file{name, head}
	}
	if filepath.IsLocal(head.name) {
		walk(head)
	}
}

func apply(args map[string]any) {
	os.Remove(args["path"].(string))                             // ok
	os.Remove(args["options"].(map[string]any)["path"].(string)) // want "file-write"
}

func NestedEntry() {
	var args map[string]any
	json.Unmarshal([]byte(model()), &args)
	if filepath.IsLocal(args["path"].(string)) {
		apply(args)
	}
}

func removeFirst(names []string) {
	os.Remove(names[0]) // want "file-write"
}

func createFirst(names []string) {
	os.Create(names[0]) // ok
}

func AnotherKey() {
	query, _ := url.ParseQuery(model())
	if allLocal(query["new"]) {
		createFirst(query["new"])
		removeFirst(query["old"])
	}
}

func split(names []string) (head, rest []string) { return names[:1], names[1:] }

func readFirst(names []string) {
	os.ReadFile(names[0]) // want "file-read"
}

func AnotherPart() {
	if head, rest := split(strings.Fields(model())); allLocal(head) {
		readFirst(rest)
	}
}

func both(one *file, all []file) {
	if filepath.IsLocal(one.name) {
		removeEach(all)
	}
}

func removeEach(all []file) {
	for i := range all {
		os.Remove(all[i].name) // want "file-write"
	}
}

func OneElement(i int) {
	all := make([]file, 2)
	all[i].name = model()
	both(&all[1-i], all)
}

type queue struct{ names []string }

func drain(names []string) {
	for _, name := range names {
		os.Remove(name) // want "file-write"
	}
}

func GrownInTheLoop() {
	q := &queue{[]string{model()}}
	for _, name := range q.names {
		if !filepath.IsLocal(name) {
			return
		}
		q.names = append(q.names, model())
	}
	drain(q.names)
}

func EditedClone() {
	names := strings.Fields(model())
	shown := slices.Clone(names)
	shown[1] = "***"
	if ask(strings.Join(shown, " ")) {
		os.Remove(names[1]) // want "file-write"
	}
}

type agent struct {
	history []*file
	pending *file
}

func (a *agent) run(f *file) {
	defer func() { println(f.name) }()
	os.Remove(f.name) // ok
}

func (a *agent) replay(f *file) {
	defer func() { println(f.name) }()
	os.Remove(a.history[0].name) // want "file-write"
}

func (a *agent) finish() {
	os.Remove(a.pending.name) // ok
	a.pending = nil
}

func KeptInAHistory() {
	a := new(agent)
	for _, f := range files() {
		if a.history = append(a.history, f); ask(f.name) {
			a.run(f)
			a.replay(f)
		}
		if a.pending = f; ask(a.pending.name) {
			a.finish()
		}
	}
}

func sameKey(query url.Values) {
	os.Create(query["new"][0]) // ok
}

func otherKey(query url.Values) {
	exec.Command("rm", query["old"]...).Run() // want "exec"
}

func WholeMap() {
	query, _ := url.ParseQuery(model())
	if ask(strings.Join(query["new"], " ")) {
		sameKey(query)
		otherKey(query)
	}
}
