package engine

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	firstHeap = 4 << 20   // the runtime's first goal, at 100 percent
	slack     = 256 << 20 // garbage that may pile up between collections
	budget    = 840 << 20 // for the whole process, while the live heap leaves room in it
)

// SpendMemory makes the process collect garbage seldom while its heap is small,
// and often near its budget. A user's GOGC or GOMEMLIMIT stands.
// It is for main to call: a plugin's process is not its own.
func SpendMemory() {
	if spends = os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == ""; spends {
		pace(firstHeap)
	}
}

var spends bool

func pace(live int64) {
	if live < budget-budget/4 {
		debug.SetGCPercent(int(max(slack, live/2) * 100 / live))
		debug.SetMemoryLimit(budget)
	} else {
		debug.SetGCPercent(50)
		debug.SetMemoryLimit(math.MaxInt64)
	}
	runtime.AddCleanup(new([32]byte), func(struct{}) { // after the next collection
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		pace(max(int64(sample[0].Value.Uint64()), firstHeap))
	}, struct{}{})
}
