//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package guard

import (
	"os"
	"syscall"
	"unsafe"
)

const getTermios = syscall.TIOCGETA

func discardInput(f *os.File) error {
	queue := int32(1) // FREAD
	return ioctl(f, syscall.TIOCFLUSH, unsafe.Pointer(&queue))
}

func selectRead(n int, set *syscall.FdSet, timeout *syscall.Timeval) error {
	return syscall.Select(n, set, nil, nil, timeout)
}
