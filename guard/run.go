package guard

import (
	"slices"
	"sync"
)

// A Run is one run of an agent under a [RunGuard].
type Run struct {
	guard      *RunGuard
	journal    *Journal
	thread, id string

	mu     sync.Mutex
	window map[string]bool // the calls whose content is in view; nil until it is known
}

// A Mark is one reason why a run is tainted, or one warning.
type Mark struct {
	Run    string // in which it was made
	Tool   string
	Call   string // the call's ID; taint without one never lapses
	Reason string
}

// String describes m for a person or a model.
func (m Mark) String() string {
	if m.Tool == "" {
		return escape(m.Reason + detail("call", m.Call))
	}
	return escape(m.Tool + detail("call", m.Call) + ": " + m.Reason)
}

func (e entry) mark() Mark { return Mark{e.Run, e.Tool, e.Call, e.Reason} }

func (r *Run) append(e entry) error {
	e.Thread, e.Run = r.thread, r.id
	return r.journal.append(e)
}

// Mark taints the run, for content that did not come through [Run.Do].
// Call it before the model sees the content. It ignores m.Run.
func (r *Run) Mark(m Mark) error {
	return r.append(entry{Kind: entryTaint, Tool: m.Tool, Call: m.Call, Reason: m.Reason})
}

// Taint returns the marks that count now, oldest first: none if the run is clean.
func (r *Run) Taint() ([]Mark, error) {
	return r.marks(func(e entry) bool { return e.Kind == entryTaint && (e.Run == r.id || r.inherits(e)) })
}

// Warnings returns the calls that ran in this run with a warning.
func (r *Run) Warnings() ([]Mark, error) {
	return r.marks(func(e entry) bool { return e.Kind == entryWarning && e.Run == r.id })
}

func (r *Run) marks(match func(entry) bool) ([]Mark, error) {
	entries, err := r.journal.thread(r.thread)
	if err != nil {
		return nil, err
	}
	var marks []Mark
	for _, e := range entries {
		if match(e) {
			marks = append(marks, e.mark())
		}
	}
	return marks, nil
}

func (r *Run) inherits(taint entry) bool {
	if r.guard.Scope == RunScope {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.guard.Lifetime != ContentWindow || r.window == nil || taint.Call == "" || r.window[taint.Call]
}

// SetWindow says which calls' content the model can see, by their IDs: in the
// loaded messages, and in working memory. List a call also where only a summary
// of its content remains. Under [ContentWindow], taint inherited from any other
// call lapses. Until SetWindow is called, none does.
func (r *Run) SetWindow(messages, memory []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.window = map[string]bool{}
	for _, call := range slices.Concat(messages, memory) {
		r.window[call] = true
	}
}

// Recall says that a call's content is back in view, which revives its taint.
func (r *Run) Recall(call string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.window != nil {
		r.window[call] = true
	}
}
