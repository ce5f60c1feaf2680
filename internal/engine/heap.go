package engine

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	firstHeap = 4 << 20   // the runtime's first goal, at 100 percent
	slack     = 256 << 20 // garbage that may pile up between collections
	roomyHeap = 800 << 20 // past this, the heap grows by half and no more
)

// SpendMemory makes the process collect garbage seldom while its heap is small,
// and often when it is large. A user's GOGC stands.
func SpendMemory() { spend() }

var spend = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		pace(firstHeap)
	}
})

func pace(live uint64) {
	goal := max(min(live+slack, roomyHeap), live+live/2)
	debug.SetGCPercent(int((goal - live) * 100 / live))
	runtime.AddCleanup(new([32]byte), func(struct{}) { // after the next collection
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		pace(max(sample[0].Value.Uint64(), firstHeap))
	}, struct{}{})
}
