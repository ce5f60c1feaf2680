package guard

import (
	"errors"
	"fmt"
)

// Text is what a sanitizer takes: a string, plain or tainted.
type Text interface{ string | Tainted[string] }

func taintedText[S Text](s S) Tainted[string] {
	if plain, ok := any(s).(string); ok {
		return Taint(plain, Origin{Kind: Unknown})
	}
	return any(s).(Tainted[string])
}

// A SanitizeError is a value that a sanitizer refused.
type SanitizeError struct {
	Sanitizer string
	ID        ID    // of the value
	cause     error // kept out of the text unless it is a fault: it may quote the payload
}

func (e *SanitizeError) Error() string {
	return fmt.Sprintf("guard: %s refused %v: %s", escape(e.Sanitizer), e.ID, faultOf(e.cause))
}

// Unwrap returns the check's own error.
func (e *SanitizeError) Unwrap() error { return e.cause }

// A fault is a refusal whose text is known to be free of the payload.
type fault string

func (f fault) Error() string { return string(f) }

func faultOf(err error) fault {
	if f, ok := errors.AsType[fault](err); ok {
		return f
	}
	return "the check failed"
}

// Sanitize returns what check makes of t's value, and audits that under the
// given name. If check fails, the error is a [*SanitizeError].
//
// It is how to write a sanitizer of your own. The analyzer believes it as far
// as it believes check: approve that with a //taintvet:sanitizer directive.
func Sanitize[T, U any](g *Gate, name string, t Tainted[T], check func(T) (U, error)) (U, error) {
	var zero U
	rec := record{Event: eventSanitize, ID: newID(), Operation: name, Outcome: outcomePassed, Sources: t.sources()}
	clean, err := check(t.value())
	if err != nil {
		rec.Outcome, rec.Reason = outcomeDenied, string(faultOf(err))
	}
	if err := g.record(rec); err != nil {
		return zero, err
	}
	if err != nil {
		return zero, &SanitizeError{name, t.id, err}
	}
	return clean, nil
}
