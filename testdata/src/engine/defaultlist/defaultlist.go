// Package defaultlist covers a helper that returns a checked list, or else another.
package defaultlist

import (
	"errors"
	"os"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func orElse(names, otherwise []string) ([]string, error) {
	if len(names) == 0 {
		return otherwise, nil
	}
	for _, name := range names {
		if name != "a" && name != "b" {
			return nil, errors.New("unknown")
		}
	}
	return names, nil
}

func Clean() {
	if names, err := orElse(strings.Fields(model()), []string{"a"}); err == nil {
		os.Remove(names[0]) // ok
	}
}

func Tainted() {
	if names, err := orElse(strings.Fields(model()), []string{model()}); err == nil {
		os.Remove(names[0]) // want "file-write"
	}
}
