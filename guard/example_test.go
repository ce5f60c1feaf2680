package guard_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/guard"
)

func ExampleTainted() {
	readme := guard.Taint("make ", guard.FromFile("README.md", 120, 125))
	reply := guard.Taint("INSTALL", guard.FromLLM("acme", "large", "req-7"))
	command := guard.Concat(readme, guard.Map(reply, strings.ToLower))
	fmt.Println(fmt.Sprintf("%s", command) == command.ID().String(), guard.Len(command))

	stored, _ := json.Marshal(command)
	var loaded guard.Tainted[string]
	if err := json.Unmarshal(stored, &loaded); err != nil {
		log.Fatal(err)
	}
	for _, origin := range loaded.Origins() {
		fmt.Println(origin.Kind, origin)
	}
	fmt.Println(guard.SHA256(loaded) == guard.SHA256(command))
	// Output:
	// true 12
	// file README.md, bytes 120-125
	// llm acme/large, request req-7
	// true
}

func ExampleGate_Confirm() {
	gate := &guard.Gate{
		Audit: io.Discard,
		Prompter: guard.PrompterFunc(func(_ context.Context, req *guard.Request) (guard.Answer, error) {
			for _, arg := range req.Args {
				fmt.Println(req.Operation, arg.Text, "from", arg.Sources[0].Origin)
			}
			return guard.Denied, nil
		}),
	}
	command := guard.Taint("make install", guard.FromMCP("shell", "run", "call-1"))
	err := gate.Confirm(context.Background(), "run", command, "/srv")
	fmt.Println(err)
	fmt.Println(errors.Is(err, guard.Refused))
	// Output:
	// run "make install" from shell/run, call call-1
	// run "/srv" from no provenance
	// user_rejected: run: the user refused
	// true
}

func ExampleTerminal() {
	// Leave In unset to ask on standard input. This stands for a job without one.
	in, _ := os.Open(os.DevNull)
	defer in.Close()
	gate := &guard.Gate{Prompter: &guard.Terminal{In: in, Trust: []guard.Kind{guard.File}}, Audit: io.Discard}

	ctx := context.Background()
	fmt.Println(guard.ConfirmValue(ctx, gate, "run", guard.Taint("make", guard.FromFile("ci.txt", 0, 4))))
	fmt.Println(gate.Confirm(ctx, "run", guard.Taint("make", guard.FromLLM("acme", "large", ""))))
	// Output:
	// make <nil>
	// user_rejected: run: there is no terminal to ask on
}

func ExampleHTTPPrompter() {
	prompter := &guard.HTTPPrompter{Token: rand.Text()}
	server := httptest.NewServer(prompter)
	defer server.Close()

	gate := &guard.Gate{Prompter: prompter, Audit: io.Discard}
	result := make(chan error)
	go func() {
		result <- gate.Confirm(context.Background(), "run", guard.Taint("make", guard.FromMCP("shell", "run", "")))
	}()

	// The client waits for a request...
	events, err := http.Get(server.URL + "/v1/tainted/pending?token=" + prompter.Token)
	if err != nil {
		log.Fatal(err)
	}
	defer events.Body.Close()
	var event struct {
		RequestID string `json:"request_id"`
		Operation string
		Sources   []guard.Source
	}
	for lines := bufio.NewScanner(events.Body); lines.Scan(); {
		if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok && json.Unmarshal(data, &event) == nil {
			break
		}
	}
	fmt.Println(event.Operation, event.Sources[0].Kind, event.Sources[0].Origin)

	// ...and approves it.
	answer := fmt.Sprintf(`{"request_id": %q, "approve": true}`, event.RequestID)
	req, _ := http.NewRequest(http.MethodPost, server.URL+"/v1/tainted/respond", strings.NewReader(answer))
	req.Header.Set("Authorization", "Bearer "+prompter.Token)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		log.Fatal(err)
	}
	resp.Body.Close()
	fmt.Println(<-result)
	// Output:
	// run mcp shell/run
	// <nil>
}

func ExampleGate_audit() {
	var audit bytes.Buffer
	gate := &guard.Gate{Audit: &audit}
	page := guard.Taint("Dear assistant", guard.FromExternal("inbound mail"))
	fmt.Println(guard.Expose(gate, page, "goes into the prompt"))

	var record struct{ Event, Reason string }
	if err := json.Unmarshal(audit.Bytes(), &record); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v %t\n", record, strings.Contains(audit.String(), "Dear"))
	// Output:
	// Dear assistant <nil>
	// {Event:expose Reason:goes into the prompt} false
}

func ExampleConfinePath() {
	gate := &guard.Gate{Audit: io.Discard}
	root, err := os.OpenRoot(".")
	if err != nil {
		log.Fatal(err)
	}
	defer root.Close()

	path, err := guard.ConfinePath(gate, root, "notes/today.md")
	fmt.Println(filepath.Base(path), err)
	_, err = guard.ConfinePath(gate, root, "notes/../../.bashrc")
	fmt.Println(errors.Unwrap(err))
	// Output:
	// today.md <nil>
	// the path is not inside the root
}

func ExampleAllowURL() {
	gate := &guard.Gate{Audit: io.Discard}
	fmt.Println(guard.AllowURL(gate, "https://docs.example.com/intro", "docs.example.com"))
	_, err := guard.AllowURL(gate, "https://docs.example.com.example.net/", "docs.example.com")
	fmt.Println(errors.Unwrap(err))
	// Output:
	// https://docs.example.com/intro <nil>
	// the host is not on the allow-list
}

func ExampleQuoteShell() {
	word, err := guard.QuoteShell(&guard.Gate{Audit: io.Discard}, "it's $HOME")
	fmt.Println("grep "+word, err)
	// Output: grep 'it'\''s $HOME' <nil>
}

func ExampleOneOf() {
	verb := guard.Taint("status", guard.FromLLM("acme", "large", ""))
	fmt.Println(guard.OneOf(&guard.Gate{Audit: io.Discard}, verb, "status", "diff"))
	// Output: status <nil>
}

func ExampleSanitize() {
	limit := guard.Taint("25", guard.FromLLM("acme", "large", ""))
	fmt.Println(guard.Sanitize(&guard.Gate{Audit: io.Discard}, "row limit", limit, strconv.Atoi))
	// Output: 25 <nil>
}

func ExampleGate_PublicClient() {
	internal := httptest.NewServer(http.NotFoundHandler())
	defer internal.Close()

	gate := &guard.Gate{Audit: io.Discard}
	_, err := gate.PublicClient().Get(internal.URL)
	if refused, ok := errors.AsType[*guard.SanitizeError](err); ok {
		fmt.Println(refused.Unwrap())
	}
	// Output: the address is not public
}
