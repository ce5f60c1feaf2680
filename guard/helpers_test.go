package guard_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/guard"
)

const payload = "s3cr3t-payload"

var origin = guard.FromMCP("shell", "run", "call-1")

func secret() guard.Tainted[string] { return guard.Taint(payload, origin) }

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func answering(answer guard.Answer, err error) guard.Prompter {
	return guard.PrompterFunc(func(context.Context, *guard.Request) (guard.Answer, error) { return answer, err })
}

func quietGate(p guard.Prompter) *guard.Gate { return &guard.Gate{Prompter: p, Audit: io.Discard} }

func noPayload(t *testing.T, v any) {
	t.Helper()
	if text := fmt.Sprintf("%v %+v", v, v); strings.Contains(text, payload) {
		t.Errorf("the payload leaked: %s", text)
	}
}

// wantOutcome checks a confirmation's result. No reason means approval.
func wantOutcome(t *testing.T, err error, reason guard.Reason) {
	t.Helper()
	noPayload(t, err)
	if reason == "" {
		if err != nil {
			t.Errorf("got %v, want approval", err)
		}
		return
	}
	rejected, ok := errors.AsType[*guard.RejectedError](err)
	if !ok || rejected.Reason != reason || !errors.Is(err, reason) || !strings.HasPrefix(err.Error(), "user_rejected: ") {
		t.Errorf("got %v, want user_rejected: %s", err, reason)
	}
}

// confirmLater starts a confirmation, and returns where its result will arrive.
func confirmLater(ctx context.Context, g *guard.Gate, args ...any) <-chan error {
	result := make(chan error, 1)
	go func() { result <- g.Confirm(ctx, "run", args...) }()
	return result
}

type auditRecord struct {
	Version                           int
	Event, Operation, Outcome, Reason string
	Sources                           []guard.Source
}

func auditRecords(t *testing.T, log string) []auditRecord {
	t.Helper()
	noPayload(t, log)
	var records []auditRecord
	for line := range strings.Lines(log) {
		var rec auditRecord
		if err := json.Unmarshal([]byte(line), &rec); err != nil || rec.Version != 1 {
			t.Fatalf("audit line %q: version %d, %v", line, rec.Version, err)
		}
		records = append(records, rec)
	}
	return records
}
