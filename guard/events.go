package guard

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"
)

const (
	heartbeat    = 15 * time.Second // keeps proxies from closing an idle stream
	writeTimeout = 30 * time.Second // drops a client that does not read
)

// serveEvents streams the differences between successive states of the queue.
// The first state is compared with an empty one, which makes the snapshot.
func (p *HTTPPrompter) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return
	}
	control := http.NewResponseController(w)
	var sent []*question
	for {
		pending, changed := p.queue.watch()
		// A writer without deadlines still serves; it only keeps a stuck client longer.
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		if writeChanges(w, sent, pending) != nil || control.Flush() != nil {
			return
		}
		sent = pending
		select {
		case <-changed:
		case <-time.After(heartbeat):
		case <-r.Context().Done():
			return
		}
	}
}

func writeChanges(w io.Writer, before, after []*question) error {
	var text []byte
	add := func(name string, s summary) {
		data, _ := json.Marshal(s) // holds nothing that can fail
		text = fmt.Appendf(text, "event: %s\ndata: %s\n\n", name, data)
	}
	for _, item := range before {
		if !slices.Contains(after, item) {
			add("resolved", summary{RequestID: item.ID})
		}
	}
	for _, item := range after {
		if !slices.Contains(before, item) {
			add("pending", item.summary())
		}
	}
	if text == nil {
		text = []byte(":\n\n")
	}
	_, err := w.Write(text)
	return err
}
