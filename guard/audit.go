package guard

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"
)

const auditVersion = 1

type event string

const (
	eventConfirm  event = "confirm"
	eventSanitize event = "sanitize"
	eventExpose   event = "expose"
)

type outcome string

const (
	outcomeApproved outcome = "approved"
	outcomeTrusted  outcome = "trusted" // nobody was asked
	outcomePassed   outcome = "passed"
	outcomeExposed  outcome = "exposed"
	outcomeDenied   outcome = "denied"
)

// A record is one line of the audit log. No field holds the payload.
type record struct {
	Version   int       `json:"version"`
	Time      time.Time `json:"time"`
	ID        ID        `json:"id"`
	Event     event     `json:"event"`
	Operation string    `json:"operation,omitzero"`
	Outcome   outcome   `json:"outcome"`
	Reason    string    `json:"reason,omitzero"`
	Sources   []Source  `json:"sources"`
}

// record appends rec to the audit log. On an error the caller must deny.
func (g *Gate) record(rec record) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	rec.Version, rec.Time = auditVersion, time.Now().UTC()
	if err := g.writeLine(rec); err != nil {
		return fmt.Errorf("guard: %w: %w", AuditFailed, err)
	}
	return nil
}

func (g *Gate) writeLine(rec record) error {
	w := g.Audit
	if w == nil {
		w = os.Stderr
	}
	line, err := json.Marshal(rec)
	if err != nil {
		return err
	}
	if g.torn { // or the fragment would make this record unreadable too
		line = append([]byte{'\n'}, line...)
	}
	line = append(line, '\n')
	n, err := w.Write(line)
	if n > 0 {
		g.torn = line[n-1] != '\n'
	}
	if err == nil && n < len(line) {
		return io.ErrShortWrite
	}
	return err
}
