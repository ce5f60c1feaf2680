// Package collected covers failures that are gathered first, and tested afterwards (G3).
package collected

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func check(name string) error {
	if !filepath.IsLocal(name) {
		return errors.New("not local")
	}
	return nil
}

func List() {
	names := strings.Fields(model())
	var bad []string
	for _, name := range names {
		if name == "" {
			bad = append(bad, "empty")
			continue
		}
		if !filepath.IsLocal(name) {
			bad = append(bad, name)
		}
	}
	os.Remove(names[0]) // want "file-write"
	if len(bad) > 0 {
		os.Remove(names[0]) // want "file-write"
		return
	}
	os.Remove(names[0]) // ok
}

func problemsOf(a, b string) (problems []string) {
	if !filepath.IsLocal(a) {
		problems = append(problems, "a")
	}
	if !filepath.IsLocal(b) {
		println("b")
	}
	return problems
}

func InHelper() {
	a, b := model(), model()
	if len(problemsOf(a, b)) == 0 {
		os.Remove(a) // ok
		os.Remove(b) // want "file-write"
	}
}

func Errors() {
	names := strings.Fields(model())
	var errs []error
	for _, name := range names {
		errs = append(errs, check(name))
	}
	if errors.Join(errs...) == nil {
		os.Remove(names[0]) // ok
	}
}

func OneError() {
	names := strings.Fields(model())
	var failure error
	for _, name := range names {
		if err := check(name); err != nil {
			failure = err
		}
	}
	if failure == nil {
		os.Remove(names[0]) // ok
	}
}

func Flags() {
	names := strings.Fields(model())
	all, bad := true, false
	for _, name := range names {
		all = all && filepath.IsLocal(name)
	}
	for _, name := range names {
		if !filepath.IsLocal(name) {
			bad = true
		}
	}
	if all {
		os.Remove(names[0]) // ok
	}
	if !bad {
		os.Remove(names[0]) // ok
	}
}

func OnlyTheLast() {
	names := strings.Fields(model())
	var err error
	ok, some := true, false
	for _, name := range names {
		ok, err = filepath.IsLocal(name), check(name)
		some = some || filepath.IsLocal(name)
	}
	if ok && some && err == nil {
		os.Remove(names[0]) // want "file-write"
	}
}

func Forgets() {
	names := strings.Fields(model())
	var cut, dropped []string
	for _, name := range names {
		if !filepath.IsLocal(name) {
			cut, dropped = append(cut, name), append(dropped, name)
		} else {
			cut, dropped = cut[:0], nil
		}
	}
	if len(cut) == 0 && len(dropped) == 0 {
		os.Remove(names[0]) // want "file-write"
	}
}

func StopsEarly() {
	names := strings.Fields(model())
	var bad []string
	for i, name := range names {
		if i == 3 {
			break
		}
		if !filepath.IsLocal(name) {
			bad = append(bad, name)
		}
	}
	if len(bad) == 0 {
		os.Remove(names[4]) // want "file-write"
	}
}

func TestedInTheLoop() {
	names := strings.Fields(model())
	var bad []string
	for _, name := range names {
		if len(bad) == 0 {
			os.Remove(names[1]) // want "file-write"
		}
		if !filepath.IsLocal(name) {
			bad = append(bad, name)
		}
	}
}

func Skips() {
	names := strings.Fields(model())
	var bad []string
	for _, name := range names {
		if strings.HasPrefix(name, "/tmp") {
			continue
		}
		if !filepath.IsLocal(name) {
			bad = append(bad, name)
		}
	}
	if len(bad) == 0 {
		os.Remove(names[0]) // want "file-write"
	}
}

func MayAddNothing() {
	name := model()
	var bad []string
	if !filepath.IsLocal(name) {
		bad = append(bad, os.Args[1:]...)
	}
	if len(bad) == 0 {
		os.Remove(name) // want "file-write"
	}
}

func ChangedSince() {
	names := strings.Fields(model())
	var bad []string
	for _, name := range names {
		if !filepath.IsLocal(name) {
			bad = append(bad, name)
		}
	}
	if names[0] = model(); len(bad) == 0 {
		os.Remove(names[0]) // want "file-write"
	}
}

var subcommands = map[string][]string{"git": {"log"}}

func found(key string) []string { return subcommands[key] }

func LookedUp() {
	if program := model(); len(found(program)) > 0 {
		exec.Command(program).Run() // want "exec"
	}
}

func Entry() {
	if program := model(); len(subcommands[program]) > 0 {
		exec.Command(program).Run() // ok
	} else {
		exec.Command(program).Run() // want "exec"
	}
}
