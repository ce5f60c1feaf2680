// Package inside covers commands in sandboxes and containers, and words that are added to a command later.
package inside

import (
	"os/exec"
	"regexp"
	"strings"
)

var plain = regexp.MustCompile(`^\w+$`)

func Checked() {
	word := model()
	if !plain.MatchString(word) {
		return
	}
	exec.Command("docker", "exec", "-it", "-u", "root", "box", word).Run() // want "exec"
	exec.Command("podman", "run", "--rm", "alpine", word).Run()            // want "exec"
	exec.Command("bwrap", "--bind", "/", "/", "--unshare-all", word).Run() // want "exec"
	exec.Command("chroot", "/jail", word).Run()                            // want "exec"
	exec.Command("sh", "-c", "rg --pre="+word).Run()                       // want "exec"
	exec.Command("docker", "exec", "-u", word, "box", "id").Run()          // ok
	exec.Command("docker", "exec", word, "id").Run()                       // ok
	exec.Command("docker", "exec", "box", "id", word).Run()                // ok
	exec.Command("docker", "logs", "box", word).Run()                      // ok
	exec.Command("bwrap", "--bind", "/", word, "id").Run()                 // ok
	exec.Command("sh", "-c", "rg --type="+word).Run()                      // ok
}

func Input() {
	c := exec.Command("firejail", "--quiet", "python3")
	c.Stdin = strings.NewReader(model()) // want "exec"
	c.Run()
	c = exec.Command("firejail", "--quiet", "wc")
	c.Stdin = strings.NewReader(model()) // ok
	c.Run()
}

func Appended() {
	commit := exec.Command("git", "commit")
	commit.Args = append(commit.Args, "-m", model()) // ok
	commit.Run()
	branch := exec.Command("git", "branch")
	branch.Args = append(branch.Args, "-m", model()) // want "exec"
	branch.Run()
	other := exec.Command("git", "commit")
	other.Args = []string{"git", "branch", "-m", model()} // want "exec"
	other.Run()
}

//taintvet:source llm
func model() string { return "" }
