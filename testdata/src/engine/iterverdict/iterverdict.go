// Package iterverdict covers a verdict that leaves a loop over an iterator, or another func literal (G3).
package iterverdict

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func listed(list, name string) bool {
	for allowed := range strings.SplitSeq(list, ",") {
		if allowed == name {
			return true
		}
	}
	return false
}

func Returned() {
	if name := model(); listed(os.Getenv("TOOLS"), name) {
		exec.Command(name).Run()
	} else {
		exec.Command(name).Run() // want "exec"
	}
	if name := model(); listed(model(), name) {
		exec.Command(name).Run() // want "exec"
	}
}

func listedOrAny(name string) bool {
	for allowed := range strings.SplitSeq(os.Getenv("TOOLS"), ",") {
		if allowed == name {
			return true
		} else if allowed == "*" {
			return true
		}
	}
	return false
}

func Wildcard() {
	if name := model(); listedOrAny(name) {
		exec.Command(name).Run() // want "exec"
	}
}

func Flagged() {
	name, found := model(), false
	for root := range strings.SplitSeq(os.Getenv("ROOTS"), ":") {
		if strings.HasPrefix(filepath.Clean(name), root+"/") {
			found = true
			break
		}
	}
	if found {
		os.Remove(name)
	}
}

func Replaced() {
	name, found := model(), false
	for allowed := range strings.FieldsSeq(os.Getenv("TOOLS")) {
		if allowed == name {
			found = true
		}
	}
	if name = model(); found {
		exec.Command(name).Run() // want "exec"
	}
}

func Stale() {
	found := false
	for range 3 {
		name := model()
		for allowed := range strings.FieldsSeq(os.Getenv("TOOLS")) {
			if allowed == name {
				found = true
			}
		}
		if found {
			exec.Command(name).Run() // want "exec"
		}
	}
}

func TrueAtFirst() {
	name, found := model(), true
	for allowed := range strings.FieldsSeq(os.Getenv("TOOLS")) {
		found = allowed == name
	}
	if found {
		exec.Command(name).Run() // want "exec"
	}
}
