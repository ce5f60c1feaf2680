package xsys

import (
	"golang.org/x/sys/execabs"
	"golang.org/x/sys/unix"

	"example.com/sdk/untrusted"
)

func Calls() {
	execabs.Command(untrusted.Text()).Run()                           // want "exec"
	unix.Exec("/bin/sh", []string{"sh", "-c", untrusted.Text()}, nil) // want "exec"
	unix.Open(untrusted.Text(), unix.O_WRONLY, 0)                     // want "file-write"
	unix.Access(untrusted.Text(), unix.R_OK)                          // ok only a look
}
