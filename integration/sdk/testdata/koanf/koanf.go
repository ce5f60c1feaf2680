package koanf

import (
	"os/exec"

	"github.com/knadh/koanf/providers/file"
	"github.com/knadh/koanf/v2"
)

func Project() {
	k := koanf.New(".")
	k.Load(file.Provider("agent.yaml"), nil)
	exec.Command(k.String("editor")).Run() // want "exec"
}

func Operator() {
	k := koanf.New(".")
	k.Load(file.Provider("/etc/agent.yaml"), nil)
	exec.Command(k.String("editor")).Run() // ok the operator's own file
}
