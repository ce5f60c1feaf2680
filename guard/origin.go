package guard

import (
	"fmt"
	"net/url"
	"time"
)

// A Kind is a class of untrusted source, named as the analyzer names it.
type Kind string

// The kinds of source.
const (
	File     Kind = "file"
	Web      Kind = "web"
	MCP      Kind = "mcp"
	RAG      Kind = "rag"
	LLM      Kind = "llm"
	External Kind = "external"
	Unknown  Kind = "unknown" // a plain value, which carries no provenance
)

// An Origin says where a value came from. Its Kind decides which fields are set.
type Origin struct {
	Kind Kind `json:"kind"`

	Path  string `json:"path,omitzero"`
	Start int64  `json:"start,omitzero"`
	End   int64  `json:"end,omitzero"`

	URL  string    `json:"url,omitzero"`
	Time time.Time `json:"time,omitzero"`

	Server string `json:"server,omitzero"`
	Tool   string `json:"tool,omitzero"`
	Call   string `json:"call,omitzero"`

	Index    string  `json:"index,omitzero"`
	Document string  `json:"document,omitzero"`
	Score    float64 `json:"score,omitzero"`

	Provider string `json:"provider,omitzero"`
	Model    string `json:"model,omitzero"`
	Request  string `json:"request,omitzero"`

	Reason string `json:"reason,omitzero"`
}

// FromFile is the origin of the bytes [start, end) of a file.
func FromFile(path string, start, end int64) Origin {
	return Origin{Kind: File, Path: path, Start: start, End: end}
}

// FromWeb is the origin of a page fetched at the given time.
func FromWeb(url string, fetched time.Time) Origin {
	return Origin{Kind: Web, URL: url, Time: fetched.UTC()}
}

// FromMCP is the origin of the arguments or the result of an MCP tool call.
func FromMCP(server, tool, call string) Origin {
	return Origin{Kind: MCP, Server: server, Tool: tool, Call: call}
}

// FromRAG is the origin of a retrieved document.
func FromRAG(index, document string, score float64) Origin {
	return Origin{Kind: RAG, Index: index, Document: document, Score: score}
}

// FromLLM is the origin of a model's output.
func FromLLM(provider, model, request string) Origin {
	return Origin{Kind: LLM, Provider: provider, Model: model, Request: request}
}

// FromExternal is any other origin, with the reason to distrust it.
func FromExternal(reason string) Origin {
	return Origin{Kind: External, Reason: reason}
}

// String describes o for a person, on one line, with control characters escaped.
// It leaves out a URL's user, query and fragment, where credentials travel.
func (o Origin) String() string {
	s := "no provenance"
	switch o.Kind {
	case File:
		s = fmt.Sprintf("%s, bytes %d-%d", o.Path, o.Start, o.End)
	case Web:
		s = publicURL(o.URL) + " at " + o.Time.Format(time.RFC3339)
	case MCP:
		s = o.Server + "/" + o.Tool + detail("call", o.Call)
	case RAG:
		s = fmt.Sprintf("%s/%s, score %g", o.Index, o.Document, o.Score)
	case LLM:
		s = o.Provider + "/" + o.Model + detail("request", o.Request)
	case External:
		s = o.Reason
	}
	return escape(s)
}

func detail(name, value string) string {
	if value == "" {
		return ""
	}
	return ", " + name + " " + value
}

func publicURL(raw string) string {
	u, err := url.Parse(raw)
	if err != nil {
		return "a malformed URL"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()
}

// A Source is what may be said about a value without showing it.
// A value with several origins has one Source for each.
type Source struct {
	Kind    Kind   `json:"kind"`
	Origin  string `json:"origin"`
	AuditID ID     `json:"audit_id"`
}

// sourcesOf never returns an empty list, so "every source is trusted" cannot
// hold of a value just because nothing is known about it.
func sourcesOf(id ID, origins []Origin) []Source {
	if len(origins) == 0 {
		origins = []Origin{{Kind: Unknown}}
	}
	sources := make([]Source, len(origins))
	for i, o := range origins {
		sources[i] = Source{o.Kind, o.String(), id}
	}
	return sources
}
