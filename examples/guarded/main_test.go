package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/taintvet/taintvet/guard"
)

// call serves dir, calls one tool through a real client, and returns what the model would read.
func call(t *testing.T, dir string, gate *guard.Gate, tool string, args any) (text string, isError bool) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	root, err := os.OpenRoot(dir)
	check(err)
	defer root.Close()

	clientEnd, serverEnd := mcp.NewInMemoryTransports()
	server, err := newServer(&workspace{root: root, gate: gate}).Connect(t.Context(), serverEnd, nil)
	check(err)
	defer server.Close()
	client, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), clientEnd, nil)
	check(err)
	defer client.Close()

	res, err := client.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: args})
	check(err)
	return res.Content[0].(*mcp.TextContent).Text, res.IsError
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestRun(t *testing.T) {
	const command = "echo marked | tee marker"
	person := func(answer guard.Answer) guard.Prompter {
		return guard.PrompterFunc(func(_ context.Context, req *guard.Request) (guard.Answer, error) {
			if arg := req.Args[0]; !strings.Contains(arg.Text, command) || arg.Sources[0].Kind != guard.MCP {
				t.Errorf("the person was shown %+v", arg)
			}
			return answer, nil
		})
	}
	away := guard.PrompterFunc(func(ctx context.Context, _ *guard.Request) (guard.Answer, error) {
		<-ctx.Done()
		return guard.Denied, ctx.Err()
	})
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()

	const rejected = "user_rejected: run a shell command: "
	for name, test := range map[string]struct {
		prompter guard.Prompter
		timeout  time.Duration
		runs     bool
		want     string
	}{
		"approved":  {prompter: person(guard.Approved), runs: true, want: "marked\nok"},
		"refused":   {prompter: person(guard.Denied), want: rejected + "the user refused"},
		"headless":  {prompter: &guard.Terminal{In: null}, want: rejected + "there is no terminal to ask on"},
		"timed out": {prompter: away, timeout: 10 * time.Millisecond, want: rejected + "no answer came in time"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			var audit strings.Builder
			gate := &guard.Gate{Prompter: test.prompter, Timeout: test.timeout, Audit: &audit}
			text, isError := call(t, dir, gate, "run", runInput{command})
			if text != test.want || isError == test.runs {
				t.Errorf("the caller got %q (error: %t), want %q", text, isError, test.want)
			}
			if ran := exists(filepath.Join(dir, "marker")); ran != test.runs {
				t.Errorf("the command ran: %t, want %t", ran, test.runs)
			}
			if log := audit.String(); strings.Count(log, "\n") != 1 || strings.Contains(log, "marker") {
				t.Errorf("want one audit record, without the command:\n%s", log)
			}
		})
	}
}

func TestWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "workspace")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]bool{"notes.txt": true, "../outside.txt": false} {
		text, isError := call(t, dir, &guard.Gate{Audit: io.Discard}, "write", writeInput{path, "hello"})
		if written := exists(filepath.Join(dir, path)); written != want || isError == want {
			t.Errorf("%s: written: %t, want %t; the caller got %q", path, written, want, text)
		}
	}
}
