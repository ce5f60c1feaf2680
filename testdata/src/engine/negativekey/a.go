// Package negativekey covers a constant key that is no index, among a command's words.
package negativekey

import (
	"os"
	"os/exec"
)

//taintvet:source llm
func model() string { return "" }

func Run() {
	words := map[int]string{-1: model(), 1: "a"}
	os.Remove(words[1])                                // ok
	exec.Command("echo", []string{words[-1]}...).Run() // want "exec"
}
