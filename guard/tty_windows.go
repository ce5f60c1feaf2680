package guard

import (
	"context"
	"os"
	"syscall"
	"time"
)

var flushConsoleInput = syscall.NewLazyDLL("kernel32.dll").NewProc("FlushConsoleInputBuffer")

func isTerminal(f *os.File) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) == nil
}

func discardInput(f *os.File) error {
	if ok, _, err := flushConsoleInput.Call(f.Fd()); ok == 0 {
		return err
	}
	return nil
}

// readInput cancels the read when ctx is done, again and again in case the
// read had not yet begun.
func readInput(ctx context.Context, f *os.File, buf []byte) (int, error) {
	handle := syscall.Handle(f.Fd())
	done := make(chan struct{})
	defer close(done)
	stop := context.AfterFunc(ctx, func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(10 * time.Millisecond):
				_ = syscall.CancelIoEx(handle, nil)
			}
		}
	})
	defer stop()
	return f.Read(buf)
}
