package xsys

import (
	"syscall"

	"golang.org/x/sys/unix"

	"example.com/sdk/untrusted"
)

func Relative(dir int) {
	unix.Renameat2(dir, "draft", dir, untrusted.Text(), unix.RENAME_NOREPLACE) // want "file-write"
	unix.Openat2(dir, untrusted.Text(), &unix.OpenHow{Flags: unix.O_WRONLY})   // want "file-write"
	unix.Openat2(dir, untrusted.Text(), &unix.OpenHow{Flags: unix.O_CLOEXEC})  // want "file-read"
	unix.Openat(dir, untrusted.Text(), unix.O_CREAT, 0o600)                    // want "file-write"
	unix.Symlinkat(untrusted.Text(), dir, "link")                              // want "file-write"
	unix.Fchmodat(dir, untrusted.Text(), 0o600, 0)                             // want "file-write"
	unix.Chroot(untrusted.Text())                                              // want "exec"
	unix.Setxattr("notes", "user.title", []byte(untrusted.Text()), 0)          // ok only a value
	syscall.Unlinkat(dir, untrusted.Text())                                    // want "file-write"
	syscall.Openat(dir, untrusted.Text(), syscall.O_RDONLY, 0)                 // want "file-read"
}
