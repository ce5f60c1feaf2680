package engine

import (
	"runtime"
	"sync"
	"syscall"
)

// growth is about how many times its graphs a solve adds to the heap.
const growth = 5

var advised struct {
	sync.Mutex
	bytes int64
}

// UseHugePages prepares the heap for a solve, a third of whose time would go to page faults.
// The runtime asks for no huge pages, but it reuses the addresses of a dead slice that did.
func UseHugePages() {
	advised.Lock()
	defer advised.Unlock()
	room := max(slack, growth*liveHeap())
	if spends && room > 2*advised.bytes && syscall.Madvise(make([]byte, room), syscall.MADV_HUGEPAGE) == nil {
		advised.bytes = room
		runtime.GC()
	}
}
