package winrm

import (
	"bytes"
	"context"
	"io"
	"os"

	"github.com/masterzen/winrm"

	"example.com/sdk/untrusted"
)

func Run(ctx context.Context, c *winrm.Client, s *winrm.Shell) {
	c.Run(winrm.Powershell(untrusted.Text()), io.Discard, io.Discard) // want "exec"
	c.RunWithContext(ctx, untrusted.Text(), io.Discard, io.Discard)   // want "exec"
	c.RunPSWithContext(ctx, untrusted.Text())                         // want "exec"
	c.RunWithContextWithString(ctx, "sort", untrusted.Text())         // ok only the input of a fixed program
	s.Execute(untrusted.Text())                                       // want "exec"
	s.ExecuteWithContext(ctx, "dir", untrusted.Text())                // want "exec"
	s.ExecuteWithContext(ctx, "dir", "logs")                          // ok constants
}

func Connect() {
	winrm.NewEndpoint(untrusted.Text(), 5985, false, false, nil, nil, nil, 0) // want "http-url"
	winrm.NewClient(&winrm.Endpoint{Host: untrusted.Text()}, "user", "")      // want "http-url"
	winrm.NewClient(&winrm.Endpoint{Host: "example.com"}, "user", "")         // ok a fixed host
	winrm.NewClient(nil, untrusted.Text(), "")                                // want "http-header"
}

func Output(ctx context.Context, c *winrm.Client) {
	name, _, _, _ := c.RunCmdWithContext(ctx, "hostname")
	os.Remove(name) // want "file-write"
	var out bytes.Buffer
	c.RunWithContext(ctx, "hostname", &out, io.Discard)
	os.Remove(out.String()) // want "file-write"
}
