package engine

import (
	"runtime"
	"sync"
	"syscall"
)

// UseHugePages prepares the heap for a solve, a third of whose time would go to page faults.
// The runtime asks for no huge pages, but it reuses the addresses of a dead slice that did.
func UseHugePages() { advise() }

var advise = sync.OnceFunc(func() {
	if spends && syscall.Madvise(make([]byte, slack), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
})
