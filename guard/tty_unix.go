//go:build linux || darwin || dragonfly || freebsd || netbsd || openbsd

package guard

import (
	"context"
	"errors"
	"math/bits"
	"os"
	"syscall"
	"time"
	"unsafe"
)

const pollInterval = 50 * time.Millisecond

// withFD avoids f.Fd, which would put f in blocking mode.
func withFD(f *os.File, op func(fd uintptr) error) error {
	conn, err := f.SyscallConn()
	if err != nil {
		return err
	}
	var opErr error
	err = conn.Control(func(fd uintptr) { opErr = op(fd) })
	return errors.Join(err, opErr)
}

func ioctl(f *os.File, request uintptr, arg unsafe.Pointer) error {
	return withFD(f, func(fd uintptr) error {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, fd, request, uintptr(arg)); errno != 0 {
			return errno
		}
		return nil
	})
}

func isTerminal(f *os.File) bool {
	return ioctl(f, getTermios, unsafe.Pointer(new(syscall.Termios))) == nil
}

// readInput reads only once there is input. A read left blocked after a
// time-out would take the next line that is meant for the program.
func readInput(ctx context.Context, f *os.File, buf []byte) (int, error) {
	for ctx.Err() == nil {
		ready := false
		err := withFD(f, func(fd uintptr) error {
			// The fields of syscall.FdSet differ between systems; its layout does not.
			set := make([]uint, (fd+8*unsafe.Sizeof(syscall.FdSet{}))/bits.UintSize+1)
			word, bit := &set[fd/bits.UintSize], uint(1)<<(fd%bits.UintSize)
			*word = bit
			timeout := syscall.NsecToTimeval(int64(pollInterval))
			err := selectRead(int(fd)+1, (*syscall.FdSet)(unsafe.Pointer(&set[0])), &timeout)
			ready = err == nil && *word&bit != 0
			return err
		})
		if ready {
			return f.Read(buf)
		}
		if err != nil && !errors.Is(err, syscall.EINTR) {
			return 0, err
		}
	}
	return 0, ctx.Err()
}
