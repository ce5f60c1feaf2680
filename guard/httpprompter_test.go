package guard_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/taintvet/taintvet/guard"
)

const (
	token   = "right-token"
	pending = "/v1/tainted/pending"
	respond = "/v1/tainted/respond"
	details = "/v1/tainted/details/"
)

// A remote is a prompter on a loopback server, and a client of it.
type remote struct {
	t        *testing.T
	prompter *guard.HTTPPrompter
	gate     *guard.Gate
	url      string
}

func newRemote(t *testing.T, p *guard.HTTPPrompter) *remote {
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	return &remote{t, p, quietGate(p), server.URL}
}

func (r *remote) want(status int, method, target, bearer, body string) string {
	r.t.Helper()
	req, w := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	if bearer != "" {
		req.Header.Set("Authorization", "Bearer "+bearer)
	}
	r.prompter.ServeHTTP(w, req)
	if w.Code != status {
		r.t.Errorf("%s %s %.80s: status %d, want %d", method, target, body, w.Code, status)
	}
	return w.Body.String()
}

func approval(id string) string { return fmt.Sprintf(`{"request_id": %q, "approve": true}`, id) }

type stream struct {
	io.Closer
	t     *testing.T
	lines *bufio.Scanner
}

func (r *remote) listen() *stream {
	req := must(http.NewRequestWithContext(r.t.Context(), http.MethodGet, r.url+pending+"?token="+token, nil))
	resp := must(http.DefaultClient.Do(req))
	if got := resp.Header.Get("Content-Type"); got != "text/event-stream" {
		r.t.Fatalf("status %s, type %s", resp.Status, got)
	}
	return &stream{resp.Body, r.t, bufio.NewScanner(resp.Body)}
}

// next returns the request ID in the next event of that name.
func (s *stream) next(name string) string {
	for s.lines.Scan() {
		if s.lines.Text() == "event: "+name && s.lines.Scan() {
			noPayload(s.t, s.lines.Text())
			var event struct {
				RequestID string `json:"request_id"`
			}
			check(json.Unmarshal(s.lines.Bytes()[len("data: "):], &event))
			return event.RequestID
		}
	}
	s.t.Fatalf("no %s event: %v", name, s.lines.Err())
	return ""
}

func TestHTTPAnswers(t *testing.T) {
	r := newRemote(t, &guard.HTTPPrompter{Token: token})
	events := r.listen()
	for fields, status := range map[string]int{
		`"approve": true`:                   http.StatusNoContent,
		`"approve": false`:                  http.StatusNoContent,
		`"approve": "true"`:                 http.StatusBadRequest,
		`"approve": 1`:                      http.StatusBadRequest,
		`"approve": null`:                   http.StatusBadRequest,
		`"APPROVE": true`:                   http.StatusBadRequest,
		`"approve": false, "approve": true`: http.StatusBadRequest,
	} {
		result := confirmLater(t.Context(), r.gate, secret(), payload, map[string]int{payload: 1})
		id := events.next("pending")
		r.want(status, "POST", respond, token, fmt.Sprintf(`{"request_id": %q, %s}`, id, fields))
		r.want(http.StatusNotFound, "POST", respond, token, approval(id)) // the first answer stands
		want := guard.Refused
		if fields == `"approve": true` {
			want = ""
		}
		wantOutcome(t, <-result, want)
		if got := events.next("resolved"); got != id {
			t.Errorf("resolved %s, want %s", got, id)
		}
	}
}

func TestHTTPBadRequestsApproveNothing(t *testing.T) {
	r := newRemote(t, &guard.HTTPPrompter{Token: token})
	ctx, cancel := context.WithCancel(t.Context())
	result := confirmLater(ctx, r.gate, secret())
	id := r.listen().next("pending")
	yes := approval(id)

	for _, wrong := range []string{"", "wrong", token + "x", token[:5]} {
		r.want(http.StatusUnauthorized, "POST", respond, wrong, yes)
		r.want(http.StatusUnauthorized, "GET", pending+"?token="+wrong, wrong, "")
	}
	r.want(http.StatusUnauthorized, "POST", respond+"?token="+token, "", yes)
	r.want(http.StatusMethodNotAllowed, "GET", respond, token, yes)
	for _, body := range []string{"", "true", yes[:len(yes)-1], yes + yes, "[" + yes + "]", approval("x"), yes + strings.Repeat(" ", 5000)} {
		r.want(http.StatusBadRequest, "POST", respond, token, body)
	}
	r.want(http.StatusNotFound, "POST", respond, token, approval("0123456789abcdef"))
	noPayload(t, r.want(http.StatusNotFound, "GET", details+id, token, ""))

	cancel()
	wantOutcome(t, <-result, guard.Canceled)
	r.want(http.StatusNotFound, "POST", respond, token, yes)
}

func TestHTTPWithoutAToken(t *testing.T) {
	r := newRemote(t, &guard.HTTPPrompter{})
	r.want(http.StatusUnauthorized, "GET", pending+"?token=", "", "")
	wantOutcome(t, r.gate.Confirm(t.Context(), "run", secret()), guard.NoToken)
}

func TestHTTPDetails(t *testing.T) {
	r := newRemote(t, &guard.HTTPPrompter{Token: token, Details: true})
	result := confirmLater(t.Context(), r.gate, secret())
	id := r.listen().next("pending")
	r.want(http.StatusUnauthorized, "GET", details+id+"?token="+token, "", "")
	if body := r.want(http.StatusOK, "GET", details+id, token, ""); !strings.Contains(body, payload) {
		t.Errorf("details: %s", body)
	}
	r.want(http.StatusNoContent, "POST", respond, token, approval(id))
	wantOutcome(t, <-result, "")
	r.want(http.StatusNotFound, "GET", details+id, token, "")
}

func TestHTTPClientDisconnects(t *testing.T) {
	r := newRemote(t, &guard.HTTPPrompter{Token: token})
	first := r.listen()
	ctx, cancel := context.WithCancel(t.Context())
	result := confirmLater(ctx, r.gate, secret())
	id := first.next("pending")
	first.Close()
	if got := r.listen().next("pending"); got != id {
		t.Errorf("the snapshot has %s, want %s", got, id)
	}
	cancel()
	wantOutcome(t, <-result, guard.Canceled)
}

// stuckWriter is a client that never reads: a write blocks until its deadline.
type stuckWriter struct {
	http.ResponseWriter
	deadline time.Time
}

func (w *stuckWriter) SetWriteDeadline(t time.Time) error { w.deadline = t; return nil }

func (w *stuckWriter) Write([]byte) (int, error) {
	if w.deadline.IsZero() {
		select {}
	}
	time.Sleep(time.Until(w.deadline))
	return 0, io.ErrClosedPipe
}

func TestHTTPLimitsHoldWithAClientThatNeverReads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails if the stream's goroutine outlives it
		p := &guard.HTTPPrompter{Token: token}
		go p.ServeHTTP(&stuckWriter{ResponseWriter: httptest.NewRecorder()}, httptest.NewRequest(http.MethodGet, pending+"?token="+token, nil))
		g := &guard.Gate{Prompter: p, Audit: io.Discard, Timeout: time.Hour}
		for range 2 { // the second round needs the first to have freed its places
			start := time.Now()
			var results []<-chan error
			for range 32 {
				results = append(results, confirmLater(t.Context(), g, secret()))
			}
			synctest.Wait()
			wantOutcome(t, g.Confirm(t.Context(), "run", secret()), guard.QueueFull)
			for _, result := range results {
				wantOutcome(t, <-result, guard.TimedOut)
			}
			if waited := time.Since(start); waited != 300*time.Second {
				t.Errorf("waited %v on the fake clock, want 300s", waited)
			}
		}
	})
}
