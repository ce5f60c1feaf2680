// Package obeyedinput covers tools that obey their input, and files that an agent obeys.
package obeyedinput

import (
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func source() string { return "" }

func Build() {
	cmd := exec.Command("docker", "build", "-t", "app", "-")
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

func Dockerfile() {
	cmd := exec.Command("sudo", "podman", "build", "--file=-", ".")
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

func Compose() {
	cmd := exec.Command("docker", "compose", "-f", "-", "up")
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

func Make() {
	cmd := exec.Command("make", "-f", "-")
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

func At() {
	cmd := exec.Command("at", "now")
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

func Device() {
	cmd := exec.Command("adb", "shell")
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

func Login() {
	cmd := exec.Command("docker", "login", "--password-stdin")
	cmd.Stdin = strings.NewReader(source())
	cmd.Run()
}

func Copy() {
	cmd := exec.Command("docker", "cp", "-", "box:/data")
	cmd.Stdin = strings.NewReader(source())
	cmd.Run()
}

func Filter() {
	cmd := exec.Command("sed", "-f", "fix.sed", "-")
	cmd.Stdin = strings.NewReader(source())
	cmd.Run()
}

func Push() {
	cmd := exec.Command("adb", "shell", "cat")
	cmd.Stdin = strings.NewReader(source())
	cmd.Run()
}

func Search() {
	cmd := exec.Command("grep", "-f", "-", "at")
	cmd.Stdin = strings.NewReader(source())
	cmd.Run()
}

func Files() {
	os.WriteFile("memory/MEMORY.md", []byte(source()), 0o600)      // want "file-content"
	os.WriteFile("SOUL.md", []byte(source()), 0o600)               // want "file-content"
	os.WriteFile(".windsurf/rules/go.md", []byte(source()), 0o600) // want "file-content"
	os.WriteFile("Dockerfile", []byte(source()), 0o600)            // want "file-content"
	os.WriteFile("docs/tools.md", []byte(source()), 0o600)
	os.WriteFile("HISTORY.md", []byte(source()), 0o600)
}

func OnlyData() {
	copied := exec.Command("docker", "compose", "cp", "-", "app:/data")
	copied.Stdin = strings.NewReader(source())
	copied.Run()

	debugged := exec.Command("gdb", "--batch", "-ex", "run", "./filter")
	debugged.Stdin = strings.NewReader(source())
	debugged.Run()
}
