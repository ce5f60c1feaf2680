package guard

import (
	"slices"
	"sync"
	"time"
)

const maxPending = 32

// A question is a request that waits in a queue.
type question struct {
	*Request
	expires time.Time
	answer  chan Answer // buffered; whoever takes the question from the queue may send once
}

// A queue holds pending questions. Watchers read its state and are not sent
// messages, so a slow one holds up nobody and piles up nothing.
type queue struct {
	mu      sync.Mutex
	pending []*question   // oldest first; replaced, never modified
	changed chan struct{} // closed at the next change
}

func (q *queue) add(item *question) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.pending) >= maxPending {
		return false
	}
	q.replace(append(slices.Clone(q.pending), item))
	return true
}

// take removes and returns a question, or nil if it is not pending.
func (q *queue) take(id ID) *question {
	q.mu.Lock()
	defer q.mu.Unlock()
	item := find(q.pending, id)
	if item != nil {
		q.replace(slices.DeleteFunc(slices.Clone(q.pending), func(p *question) bool { return p == item }))
	}
	return item
}

// watch returns the pending questions, and a channel that closes when they change.
func (q *queue) watch() ([]*question, <-chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.changed == nil {
		q.changed = make(chan struct{})
	}
	return q.pending, q.changed
}

func (q *queue) replace(pending []*question) {
	q.pending = pending
	if q.changed != nil {
		close(q.changed)
		q.changed = nil
	}
}

func find(pending []*question, id ID) *question {
	for _, item := range pending {
		if item.ID == id {
			return item
		}
	}
	return nil
}
