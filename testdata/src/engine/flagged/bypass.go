package flagged

import (
	"flag"
	"os/exec"
)

//taintvet:bypass the operator passes -yes
var yes = flag.Bool("yes", false, "")

var quiet = flag.Bool("quiet", false, "")

//taintvet:confirm
func ask(string) bool { return flag.NArg() > 0 }

func Bypassed() {
	line := model()
	if *yes || ask(line) {
		exec.Command("sh", "-c", line).Run() // ok
	}
	if !*yes || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec"
	}
	if *quiet || ask(line) {
		exec.Command("sh", "-c", line).Run() // want "exec"
	}
}
