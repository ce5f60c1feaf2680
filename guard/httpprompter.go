package guard

import (
	"bytes"
	"context"
	"crypto/subtle"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
)

const maxAnswerBytes = 4096

// An HTTPPrompter is a [Prompter] that remote clients answer, and the
// [http.Handler] that they talk to:
//
//	GET  /v1/tainted/pending               server-sent events, without the payload
//	POST /v1/tainted/respond               {"request_id": "...", "approve": true}
//	GET  /v1/tainted/details/{request_id}  the payload, if Details is set
//
// At most 32 requests are pending, for at most 300 seconds each.
// An HTTPPrompter must not be copied after first use.
type HTTPPrompter struct {
	// Token is the bearer token that clients must send. The event stream also
	// takes it as ?token=. If it is empty, every request is denied.
	Token string

	// Details turns on the endpoint that serves a pending request's arguments.
	Details bool

	queue  queue
	routes sync.Once
	mux    http.ServeMux
}

// Prompt implements [Prompter].
func (p *HTTPPrompter) Prompt(ctx context.Context, req *Request) (Answer, error) {
	if p.Token == "" {
		return Denied, NoToken
	}
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	expires, _ := ctx.Deadline()
	item := &question{req, expires, make(chan Answer, 1)}
	if !p.queue.add(item) {
		return Denied, QueueFull
	}
	defer p.queue.take(req.ID)
	select {
	case answer := <-item.answer:
		return answer, nil
	case <-ctx.Done():
		return Denied, ctx.Err()
	}
}

const pendingPath = "/v1/tainted/pending"

// ServeHTTP implements [http.Handler].
func (p *HTTPPrompter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.routes.Do(func() {
		p.mux.HandleFunc("GET "+pendingPath, p.serveEvents)
		p.mux.HandleFunc("POST /v1/tainted/respond", p.serveRespond)
		if p.Details {
			p.mux.HandleFunc("GET /v1/tainted/details/{id}", p.serveDetails)
		}
	})
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if !p.authorized(r) {
		w.Header().Set("WWW-Authenticate", "Bearer")
		http.Error(w, "send the prompter's token as a bearer token", http.StatusUnauthorized)
		return
	}
	p.mux.ServeHTTP(w, r)
}

func (p *HTTPPrompter) authorized(r *http.Request) bool {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		token = ""
		if r.URL.Path == pendingPath { // a browser's EventSource cannot set a header
			token = r.URL.Query().Get("token")
		}
	}
	return p.Token != "" && subtle.ConstantTimeCompare([]byte(token), []byte(p.Token)) == 1
}

func (p *HTTPPrompter) serveRespond(w http.ResponseWriter, r *http.Request) {
	const usage = `send {"request_id": "<16 hex digits>", "approve": true or false}`
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxAnswerBytes))
	fields := members(body)
	var id ID
	if err != nil || json.Unmarshal(fields["request_id"], &id) != nil {
		http.Error(w, usage, http.StatusBadRequest)
		return
	}
	item := p.queue.take(id)
	if item == nil {
		notPending(w)
		return
	}
	answer := Denied
	switch string(fields["approve"]) {
	case "true":
		answer = Approved
		fallthrough
	case "false":
		w.WriteHeader(http.StatusNoContent)
	default:
		http.Error(w, "denied; "+usage, http.StatusBadRequest)
	}
	item.answer <- answer
}

// members splits a JSON object. Unlike json.Unmarshal it matches names exactly,
// and gives no value to a name that is repeated.
func members(data []byte) map[string]json.RawMessage {
	dec := json.NewDecoder(bytes.NewReader(data))
	if open, _ := dec.Token(); open != json.Delim('{') || !json.Valid(data) {
		return nil
	}
	fields := map[string]json.RawMessage{}
	for dec.More() {
		token, _ := dec.Token()
		name, _ := token.(string)
		var value json.RawMessage
		if dec.Decode(&value) != nil {
			return nil
		}
		if _, repeated := fields[name]; repeated {
			value = nil
		}
		fields[name] = value
	}
	return fields
}

func (p *HTTPPrompter) serveDetails(w http.ResponseWriter, r *http.Request) {
	var id ID
	err := id.UnmarshalText([]byte(r.PathValue("id")))
	pending, _ := p.queue.watch()
	item := find(pending, id)
	if err != nil || item == nil {
		notPending(w)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(struct {
		summary
		Args []Arg `json:"args"`
	}{item.summary(), item.Args})
}

func notPending(w http.ResponseWriter) {
	http.Error(w, "no such request is pending: it was answered, or has expired", http.StatusNotFound)
}

// A summary is what a client may know of a request without the payload.
type summary struct {
	RequestID ID        `json:"request_id"`
	Operation string    `json:"operation,omitzero"`
	Sources   []Source  `json:"sources,omitzero"`
	Expires   time.Time `json:"expires,omitzero"`
}

func (q *question) summary() summary {
	return summary{q.ID, escape(q.Operation), q.Sources, q.expires.UTC()}
}
