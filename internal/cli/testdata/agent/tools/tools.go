package tools

import (
	"os"
	"os/exec"
)

func Shell(line string) error {
	return exec.Command("sh", "-c", line).Run()
}

func Save(name string) error {
	return os.WriteFile(name, nil, 0644)
}
