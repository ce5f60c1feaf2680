package sftp

import (
	"io"
	"os/exec"

	"github.com/pkg/sftp"

	"example.com/sdk/untrusted"
)

func Transfer(c *sftp.Client) {
	c.MkdirAll(untrusted.Text()) // want "file-write"
	c.ReadDir(untrusted.Text())  // want "file-read"
	c.Remove("notes.txt")        // ok a fixed path
	script, _ := c.Create("deploy.sh")
	script.Write([]byte(untrusted.Text())) // want "file-content"

	remote, _ := c.Open("command")
	line, _ := io.ReadAll(remote)
	exec.Command("sh", "-c", string(line)).Run() // want "exec"
}
