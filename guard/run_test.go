package guard_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/taintvet/taintvet/guard"
)

var (
	fetch = guard.Call{Tool: guard.Tool{Name: "fetch", Untrusted: true}, ID: "c1", Args: payload}
	send  = guard.Call{Tool: guard.Tool{Name: "send", SideEffect: true}, ID: "c2", Args: payload}
)

// try makes a call and says what became of it.
func try(run *guard.Run, call guard.Call) string {
	ran := false
	err := run.Do(context.Background(), call, func() error { ran = true; return nil })
	_, blocked := errors.AsType[*guard.BlockedError](err)
	_, reflected := errors.AsType[*guard.ReflectError](err)
	_, rejected := errors.AsType[*guard.RejectedError](err)
	switch {
	case strings.Contains(fmt.Sprint(err), payload):
		return "leaked"
	case ran && err == nil:
		return "ran"
	case ran:
		return "withheld"
	case blocked:
		return "blocked"
	case reflected:
		return "reflected"
	case rejected:
		return "rejected"
	}
	return "failed"
}

func wantCalls(t *testing.T, run *guard.Run, want string, calls ...guard.Call) {
	t.Helper()
	var got []string
	for _, call := range calls {
		got = append(got, try(run, call))
	}
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("got %v, want [%s]", got, want)
	}
}

func TestModes(t *testing.T) {
	otherArgs, otherTool := send, send
	otherArgs.Args, otherTool.Tool.Name = "other", "delete"
	for mode, test := range map[guard.Mode]struct {
		want     string
		warnings int
	}{
		guard.Block:   {"blocked blocked blocked blocked", 0},
		guard.Warn:    {"ran ran ran ran", 4},
		guard.Reflect: {"reflected reflected reflected ran", 1},
		99:            {"blocked blocked blocked blocked", 0},
	} {
		var log strings.Builder
		g := &guard.RunGuard{Mode: mode, Logger: slog.New(slog.NewTextHandler(&log, nil))}
		run := must(g.Start("t", "r"))
		wantCalls(t, run, "ran ran ran", send, fetch, fetch)
		wantCalls(t, run, test.want, send, otherArgs, otherTool, send)
		if got := must(run.Warnings()); len(got) != test.warnings || strings.Count(log.String(), "WARN") != test.warnings {
			t.Errorf("mode %d: warnings %v, logged:\n%s", mode, got, &log)
		}
		noPayload(t, log.String())
		wantCalls(t, must(g.Start("t", "next")), strings.Fields(test.want)[0], send)
	}
}

func TestWhatTaintsARun(t *testing.T) {
	run := must(new(guard.RunGuard).Start("t", "r"))
	failure := errors.New("no such page")
	if err := run.Do(t.Context(), fetch, func() error { return failure }); !errors.Is(err, failure) {
		t.Errorf("got %v, want the tool's error", err)
	}
	both := guard.Call{Tool: guard.Tool{Name: "shell", Untrusted: true, SideEffect: true}, ID: "c3"}
	wantCalls(t, run, "ran blocked", both, both)
	check(run.Mark(guard.Mark{Reason: "an attachment"}))
	want := []guard.Mark{{Run: "r", Tool: "shell", Call: "c3", Reason: "untrusted tool"}, {Run: "r", Reason: "an attachment"}}
	if got := must(run.Taint()); !slices.Equal(got, want) {
		t.Errorf("taint = %v, want %v", got, want)
	}
}

func TestScope(t *testing.T) {
	for scope, next := range map[guard.Scope]string{guard.ThreadScope: "blocked", guard.RunScope: "ran"} {
		g := &guard.RunGuard{Scope: scope}
		wantCalls(t, must(g.Start("t", "r")), "ran", fetch)
		wantCalls(t, must(g.Start("t", "r")), "blocked", send)
		wantCalls(t, must(g.Start("t", "next")), next, send)
		wantCalls(t, must(g.Start("other", "r")), "ran", send)
		if _, err := g.Start("t", ""); err == nil {
			t.Error("started a run without an ID")
		}
	}
}

func TestLifetime(t *testing.T) {
	for lifetime, outOfView := range map[guard.Lifetime]string{guard.Permanent: "blocked", guard.ContentWindow: "ran"} {
		g := &guard.RunGuard{Lifetime: lifetime}
		first := must(g.Start("t", "first"))
		first.SetWindow(nil, nil)
		wantCalls(t, first, "ran blocked", fetch, send) // a run's own taint does not lapse

		run := must(g.Start("t", "second"))
		run.Recall("unrelated")
		wantCalls(t, run, "blocked", send) // the window is not known yet
		run.SetWindow([]string{fetch.ID}, nil)
		wantCalls(t, run, "blocked", send)
		run.SetWindow(nil, []string{fetch.ID})
		wantCalls(t, run, "blocked", send)
		run.SetWindow([]string{"unrelated"}, nil)
		wantCalls(t, run, outOfView, send)
		run.Recall(fetch.ID)
		wantCalls(t, run, "blocked", send)

		check(first.Mark(guard.Mark{Reason: "has no call to look for"}))
		run.SetWindow(nil, nil)
		wantCalls(t, run, "blocked", send)
	}
}

func TestGuardian(t *testing.T) {
	for _, test := range []struct {
		verdict guard.Verdict
		err     error
		answer  guard.Answer
		want    string
	}{
		{verdict: guard.Allow, want: "ran"},
		{verdict: guard.Deny, want: "blocked"},
		{verdict: 99, want: "blocked"},
		{verdict: guard.Allow, err: errors.New(payload), want: "blocked"},
		{verdict: guard.Ask, answer: guard.Approved, want: "ran"},
		{verdict: guard.Ask, answer: guard.Denied, want: "rejected"},
	} {
		var consulted []guard.Call
		g := &guard.RunGuard{
			Mode: guard.Warn,
			Gate: quietGate(answering(test.answer, nil)),
			Guardian: func(_ context.Context, call guard.Call, _ []guard.Mark) (guard.Verdict, error) {
				consulted = append(consulted, call)
				return test.verdict, test.err
			},
		}
		wantCalls(t, must(g.Start("t", "r")), "ran ran ran "+test.want, send, fetch, fetch, send)
		if !slices.Equal(consulted, []guard.Call{send}) {
			t.Errorf("consulted on %v, want only the last call", consulted)
		}
	}
}

func TestConcurrentRuns(t *testing.T) {
	g := &guard.RunGuard{Lifetime: guard.ContentWindow}
	shared := must(g.Start("t", "shared"))
	var wg sync.WaitGroup
	for i := range 20 {
		wg.Go(func() {
			shared.SetWindow([]string{fetch.ID}, nil)
			wantCalls(t, must(g.Start("t", fmt.Sprint(i))), "ran blocked", fetch, send)
			wantCalls(t, shared, "blocked", send)
		})
	}
	wg.Wait()
}
