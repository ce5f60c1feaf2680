//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMemory returns the resident bytes of the process or of its largest descendant.
func peakMemory(p *os.ProcessState) int64 {
	unit := int64(1024)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return int64(p.SysUsage().(*syscall.Rusage).Maxrss) * unit //nolint:unconvert // 32 bits on some systems
}
