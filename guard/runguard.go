package guard

import (
	"context"
	"errors"
	"log/slog"
	"sync"
)

// A RunGuard holds back tools with side effects in a run that has read
// untrusted content. A run is one turn of an agent's loop, from the user's
// message to the reply; a thread is the conversation that runs belong to.
//
// The zero RunGuard is the strictest: it blocks, for the whole thread, for good.
// It is no confirmation: the analyzer still reports what a tool does with its input.
// A RunGuard must not be copied after first use.
type RunGuard struct {
	Mode     Mode
	Scope    Scope
	Lifetime Lifetime

	// Guardian, if set, decides in place of Mode. It is called only for a tool
	// with side effects in a tainted run. An error denies the call.
	Guardian func(ctx context.Context, call Call, taint []Mark) (Verdict, error)

	// Gate asks the person when Guardian returns [Ask]. If nil, it is a zero Gate.
	Gate *Gate

	// Journal holds the taint. If nil, it is a journal in memory.
	Journal *Journal

	// Logger is told of warnings. If nil, it is [slog.Default].
	Logger *slog.Logger

	gate       Gate
	memory     Journal
	reflecting sync.Mutex // makes "has this call been reflected?" and "now it has" one step
}

// A Mode says what happens to a side effect in a tainted run.
type Mode int

// The modes.
const (
	Block   Mode = iota // return a [*BlockedError]
	Warn                // journal and log a warning, then run
	Reflect             // return a [*ReflectError]; treat an identical retry as under Warn
)

// A Scope says how far taint spreads.
type Scope int

// The scopes.
const (
	ThreadScope Scope = iota // the thread's other runs inherit it
	RunScope                 // it ends with the run
)

// A Lifetime says how long inherited taint counts. A run's own always does.
type Lifetime int

// The lifetimes.
const (
	Permanent     Lifetime = iota
	ContentWindow          // while the content is in view: see [Run.SetWindow]
)

// A Verdict is a guardian's decision.
type Verdict int

// The verdicts.
const (
	Deny Verdict = iota
	Allow
	Ask
)

// Start begins a run in a thread, or resumes the one with the same IDs.
func (g *RunGuard) Start(thread, run string) (*Run, error) {
	if thread == "" || run == "" {
		return nil, errors.New("guard: a run needs a thread ID and a run ID")
	}
	r := &Run{guard: g, journal: g.Journal, thread: thread, id: run}
	if r.journal == nil {
		r.journal = &g.memory
	}
	// The entry tells a later load which runs a damaged line could concern.
	if err := r.append(entry{Kind: entryStart}); err != nil {
		return nil, err
	}
	return r, nil
}
