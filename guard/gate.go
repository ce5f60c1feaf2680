package guard

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const defaultTimeout = 300 * time.Second

// A Gate confirms operations and keeps the audit log.
// The zero Gate asks on the terminal and logs to standard error.
// A Gate must not be copied after first use.
type Gate struct {
	// Prompter asks the person. If nil, it is a zero [Terminal].
	Prompter Prompter

	// Audit receives one JSON line, in one Write, for each confirmation,
	// sanitizing and exposure. If nil, it is standard error.
	Audit io.Writer

	// Timeout bounds the wait for an answer. If zero, it is 300 seconds.
	Timeout time.Duration

	mu   sync.Mutex // serialises writes to Audit
	torn bool       // Audit ends in part of a line
}

// Confirm shows a person the operation, its arguments and where they came from.
// It returns nil only if they approve and the audit log has recorded that.
// Any other outcome is a [*RejectedError].
//
// An argument is a string, a number, a bool, a [Tainted], a time.Time, a
// url.URL, an exec.Cmd, or a pointer, slice, map or struct of those. One that
// cannot be shown whole, such as a reader or a struct with an unexported field
// that is set, is rejected as [NotShowable].
//
// The operation's name goes into logs and events. It should be a constant.
func (g *Gate) Confirm(ctx context.Context, operation string, args ...any) error {
	req, err := newRequest(operation, args)
	rec := record{Event: eventConfirm, ID: req.ID, Operation: operation, Sources: req.Sources}
	reason := NotShowable
	if err == nil {
		rec.Outcome, err = g.ask(ctx, req)
		reason = reasonOf(err)
	}
	if err != nil {
		rec.Outcome, rec.Reason = outcomeDenied, string(reason)
	}
	if auditErr := g.record(rec); auditErr != nil {
		reason, err = AuditFailed, auditErr
	}
	if err != nil {
		return &RejectedError{ID: req.ID, Operation: operation, Reason: reason, cause: err}
	}
	return nil
}

func (g *Gate) ask(ctx context.Context, req *Request) (outcome, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(g.Timeout, defaultTimeout))
	defer cancel()
	if ctx.Err() != nil {
		return outcomeDenied, ctx.Err()
	}
	prompter := g.Prompter
	if prompter == nil {
		prompter = &Terminal{}
	}
	answer, err := prompter.Prompt(ctx, req)
	switch {
	case ctx.Err() != nil: // an approval that comes too late does not count
		return outcomeDenied, ctx.Err()
	case err != nil:
		return outcomeDenied, err
	case answer == Approved:
		return outcomeApproved, nil
	case answer == Trusted:
		return outcomeTrusted, nil
	}
	return outcomeDenied, Refused
}

// ConfirmValue is [Gate.Confirm] for one tainted value, which it returns on approval.
func ConfirmValue[T any](ctx context.Context, g *Gate, operation string, t Tainted[T]) (v T, err error) {
	if err := g.Confirm(ctx, operation, t); err != nil {
		return v, err
	}
	return t.value(), nil
}

// Expose returns t's value unchecked, and records the reason in the audit log.
// The value is still untrusted, and the analyzer goes on tracking it.
func Expose[T any](g *Gate, t Tainted[T], reason string) (v T, err error) {
	if strings.TrimSpace(reason) == "" {
		return v, fmt.Errorf("guard: exposing %v needs a reason", t)
	}
	rec := record{Event: eventExpose, ID: newID(), Outcome: outcomeExposed, Reason: reason, Sources: t.sources()}
	if err := g.record(rec); err != nil {
		return v, err
	}
	return t.value(), nil
}
