// Package manypaths covers a script among more paths than are told apart.
package manypaths

import (
	"os"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Save(i int) {
	names := []string{
		"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r",
		"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "run.sh",
	}
	os.WriteFile(names[i], []byte(strings.ToLower(model())), 0o600) // want "file-content"
}
