package tools

import (
	"encoding/json"
	"os/exec"
	"strings"
)

type Bash struct{}

func isReadOnly(command string) bool { return strings.HasPrefix(command, "ls ") }

func (Bash) Run(input string) string {
	var args struct{ Command string }
	json.Unmarshal([]byte(input), &args)
	if !isReadOnly(args.Command) && !ask(args.Command) {
		return "denied"
	}
	out, _ := exec.Command("sh", "-c", args.Command).CombinedOutput()
	return string(out)
}
