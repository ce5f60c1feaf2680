package toml

import (
	"os/exec"

	"github.com/BurntSushi/toml"
)

func Load() {
	var project, operator struct{ Editor string }
	toml.DecodeFile("agent.toml", &project)
	toml.DecodeFile("/etc/agent.toml", &operator)
	exec.Command(project.Editor).Run()  // want "exec"
	exec.Command(operator.Editor).Run() // ok the operator's own file
}
