package guard_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/taintvet/taintvet/guard"
)

var (
	browse = guard.Tool{Name: "browse", Untrusted: true}
	mail   = guard.Tool{Name: "mail", SideEffect: true}
)

func work() error { return nil }

func ExampleRunGuard() {
	ctx := context.Background()
	var runs guard.RunGuard
	run, err := runs.Start("chat-1", "turn-1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(run.Do(ctx, guard.Call{Tool: browse, ID: "c1"}, work))
	fmt.Println(run.Do(ctx, guard.Call{Tool: mail, ID: "c2"}, work))
	// Output:
	// <nil>
	// blocked: mail has side effects, and this run has read untrusted content (browse, call c1: untrusted tool)
}

func ExampleRunGuard_reflect() {
	runs := guard.RunGuard{Mode: guard.Reflect, Logger: slog.New(slog.DiscardHandler)}
	run := must(runs.Start("chat-1", "turn-1"))
	check(run.Mark(guard.Mark{Reason: "an attachment"}))
	for _, id := range []string{"c1", "c2"} {
		fmt.Printf("%T\n", run.Do(context.Background(), guard.Call{Tool: mail, ID: id, Args: `{"to":"ada"}`}, work))
	}
	fmt.Println(run.Warnings())
	// Output:
	// *guard.ReflectError
	// <nil>
	// [mail, call c2: ran after an attachment] <nil>
}

func ExampleRunGuard_guardian() {
	runs := guard.RunGuard{
		Guardian: func(_ context.Context, call guard.Call, _ []guard.Mark) (guard.Verdict, error) {
			if call.Args == `{"to":"me"}` {
				return guard.Allow, nil
			}
			return guard.Ask, nil
		},
		Gate: quietGate(answering(guard.Denied, nil)),
	}
	run := must(runs.Start("chat-1", "turn-1"))
	check(run.Mark(guard.Mark{Reason: "an attachment"}))
	fmt.Println(run.Do(context.Background(), guard.Call{Tool: mail, Args: `{"to":"me"}`}, work))
	fmt.Println(run.Do(context.Background(), guard.Call{Tool: mail, Args: `{"to":"eve"}`}, work))
	// Output:
	// <nil>
	// user_rejected: mail: the user refused
}

func ExampleRun_SetWindow() {
	runs := guard.RunGuard{Lifetime: guard.ContentWindow}
	check(must(runs.Start("chat-1", "turn-1")).Do(context.Background(), guard.Call{Tool: browse, ID: "c1"}, work))

	later := must(runs.Start("chat-1", "turn-9"))
	later.SetWindow([]string{"c7", "c8"}, nil)
	fmt.Println(later.Taint())
	later.Recall("c1")
	fmt.Println(later.Taint())
	// Output:
	// [] <nil>
	// [browse, call c1: untrusted tool] <nil>
}

func ExampleOpenJournal() {
	dir := must(os.MkdirTemp("", "journal"))
	defer os.RemoveAll(dir)

	for _, turn := range []string{"before the restart", "after it"} {
		journal := must(guard.OpenJournal(filepath.Join(dir, "taint.jsonl")))
		runs := guard.RunGuard{Journal: journal}
		run := must(runs.Start("chat-1", turn))
		fmt.Println(turn, must(run.Taint()))
		check(run.Mark(guard.Mark{Reason: "an attachment"}))
		check(journal.Close())
	}
	// Output:
	// before the restart []
	// after it [an attachment]
}
