package guard

import (
	"context"
	"errors"
	"fmt"
)

// A Reason says why a confirmation failed. It is an error, so a [Prompter] can
// return one and [errors.Is] can test for one.
type Reason string

// The reasons.
const (
	Refused        Reason = "the user refused"
	NoTerminal     Reason = "there is no terminal to ask on"
	QueueFull      Reason = "too many confirmations are pending"
	TimedOut       Reason = "no answer came in time"
	Canceled       Reason = "the request was canceled"
	NoToken        Reason = "the HTTP prompter has no token"
	NotShowable    Reason = "an argument cannot be shown whole; confirm the strings that it is made of"
	PrompterFailed Reason = "the prompter failed"
	AuditFailed    Reason = "the audit log cannot be written"
)

func (r Reason) Error() string { return string(r) }

func reasonOf(err error) Reason {
	if reason, ok := errors.AsType[Reason](err); ok {
		return reason
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return TimedOut
	case errors.Is(err, context.Canceled):
		return Canceled
	}
	return PrompterFailed
}

// A RejectedError is a confirmation that was not given.
// Its text begins with "user_rejected" and is fit to hand to the model.
type RejectedError struct {
	ID        ID // of the request, as in the audit log
	Operation string
	Reason    Reason
	cause     error // kept out of the text: a prompter's error may quote the payload
}

func (e *RejectedError) Error() string {
	return fmt.Sprintf("user_rejected: %s: %s", escape(e.Operation), e.Reason)
}

// Unwrap returns the reason, and the error behind it if there is one.
func (e *RejectedError) Unwrap() []error {
	if e.cause == nil {
		return []error{e.Reason}
	}
	return []error{e.Reason, e.cause}
}
