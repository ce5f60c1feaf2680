// Package sources names the kinds of untrusted data, and holds the catalogue
// of the libraries through which it enters a program.
package sources

// A Kind says where untrusted data came from.
type Kind uint8

// The kinds, with the ones that an attacker reaches most easily first.
const (
	LLM Kind = iota + 1
	MCP
	RAG
	Web
	External
	Request
	Process
	File
)

var kinds = [...]struct{ id, noun string }{
	LLM:      {"llm", "LLM response"},
	MCP:      {"mcp", "MCP data"},
	RAG:      {"rag", "retrieved document"},
	Web:      {"web", "HTTP response"},
	External: {"external", "external data"},
	Request:  {"request", "inbound request"},
	Process:  {"process", "process output"},
	File:     {"file", "file content"},
}

// String returns the name that users write.
func (k Kind) String() string { return kinds[k].id }

// Noun returns what a message calls data of this kind.
func (k Kind) Noun() string { return kinds[k].noun }

// Kinds is a set of kinds.
type Kinds uint16

// All holds every kind.
const All = Kinds(1<<len(kinds) - 2)

// Of returns the set of the given kinds.
func Of(list ...Kind) (set Kinds) {
	for _, k := range list {
		set |= 1 << k
	}
	return set
}

// Has reports whether k is in the set.
func (s Kinds) Has(k Kind) bool { return s&(1<<k) != 0 }

// List returns the members in order.
func (s Kinds) List() (list []Kind) {
	for k := LLM; k <= File; k++ {
		if s.Has(k) {
			list = append(list, k)
		}
	}
	return list
}
