package guard

import (
	"os"
	"runtime"
	"strings"
	"syscall"
)

const getTermios = syscall.TCGETS

func discardInput(f *os.File) error {
	// Package syscall has TCFLSH for only some architectures.
	request := uintptr(0x540b)
	switch {
	case strings.HasPrefix(runtime.GOARCH, "mips"):
		request = 0x5407
	case strings.HasPrefix(runtime.GOARCH, "ppc"):
		request = 0x2000741f
	}
	return ioctl(f, request, nil) // the argument 0 is TCIFLUSH
}

func selectRead(n int, set *syscall.FdSet, timeout *syscall.Timeval) error {
	_, err := syscall.Select(n, set, nil, nil, timeout)
	return err
}
