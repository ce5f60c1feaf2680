package engine

import (
	"runtime"
	"sync/atomic"
	"syscall"
)

// UseHugePages prepares the heap for so many bytes of first-party code: a third of the time would go to page faults.
// The runtime asks for no huge pages, but it reuses the addresses of a dead slice that did.
func UseHugePages(source int) {
	const heapPerByte, most = 40, 1 << 30
	size := max(slack, heapPerByte*min(source, most/heapPerByte))
	if !spends || int64(size) <= advised.Load() {
		return
	}
	advised.Store(int64(size))
	if syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}

// advised is the size of the largest such slice.
var advised atomic.Int64
