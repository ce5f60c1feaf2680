package guard

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// A Journal is the append-only record of runs, their taint and their warnings.
// The zero Journal lives in memory; [OpenJournal] returns one that survives a
// restart. Once a write fails, every call that needs the journal fails.
type Journal struct {
	mu      sync.Mutex
	threads map[string][]entry
	file    *journalFile // nil in memory
	err     error        // the first failure
}

type entryKind string

const (
	entryStart   entryKind = "start"
	entryTaint   entryKind = "taint"
	entryReflect entryKind = "reflect"
	entryWarning entryKind = "warning"
	entryAllow   entryKind = "allow" // by the guardian, or the person whom it asked
)

var entryKinds = []entryKind{entryStart, entryTaint, entryReflect, entryWarning, entryAllow}

// An entry is one line of a journal. It holds a hash of a call's arguments at most.
type entry struct {
	Kind   entryKind `json:"event"`
	Time   time.Time `json:"time"`
	Thread string    `json:"thread"`
	Run    string    `json:"run"`
	Tool   string    `json:"tool,omitzero"`
	Call   string    `json:"call,omitzero"`
	Reason string    `json:"reason,omitzero"`
	Args   string    `json:"args_sha256,omitzero"`
}

func (j *Journal) append(e entry) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	e.Time = time.Now().UTC()
	err := j.useFile(func(f *journalFile) error { return f.append(e) })
	if err == nil {
		j.remember(e)
	}
	return err
}

// thread returns a thread's entries, oldest first.
func (j *Journal) thread(id string) ([]entry, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clip(j.threads[id]), j.useFile((*journalFile).unchanged)
}

func (j *Journal) useFile(op func(*journalFile) error) error {
	if j.err == nil && j.file != nil {
		if err := op(j.file); err != nil {
			j.err = fmt.Errorf("guard: journal %s must be opened again: %w", j.file.Name(), err)
		}
	}
	return j.err
}

func (j *Journal) remember(e entry) {
	if j.threads == nil {
		j.threads = map[string][]entry{}
	}
	j.threads[e.Thread] = append(j.threads[e.Thread], e)
}

// Close closes the journal's file, if it has one.
func (j *Journal) Close() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.file == nil {
		return nil
	}
	return j.file.Close()
}
