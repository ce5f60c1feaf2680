package prompts

import (
	"os"
	"os/exec"
	"strings"
)

//taintvet:confirm
func agrees(string) bool { return len(os.Args) > 1 }

//taintvet:source llm script
func Indented(script string) {
	if agrees("Run this?\n  " + strings.ReplaceAll(script, "\n", "\n  ")) {
		exec.Command("sh", "-c", script).Run()
	}
	if agrees(strings.ReplaceAll(script, "rm ", "")) {
		exec.Command("sh", "-c", script).Run() // want "exec"
	}
}
