package unit

import (
	"bytes"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/engine"
)

func checked(t testing.TB) *engine.Source {
	s := &engine.Source{Path: "example.com/p", Fset: token.NewFileSet()}
	err := s.Parse("p.go", []byte(`package p

type T struct{ m map[string][]string }

//taintvet:sink exec
func (t *T) Add(k string, v ...string) {
	defer func() { t.m[k] = append(t.m[k], v...) }()
	for _, s := range v {
		k += s
	}
}
`))
	if err == nil {
		err = s.Check(nil, true)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFailureWaitsUntilReached(t *testing.T) {
	broken := checked(t)
	broken.Info = new(types.Info)
	f := new(Fact)
	if err := f.Add(broken, true); err == nil {
		t.Error("a first-party package failed in silence")
	}
	if err := f.Add(broken, false); err != nil {
		t.Fatal(err)
	}
	forwarded, err := Decode(Merge([]*Fact{f.HeldBy("holder")}).Encode())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := (Closure{Fact: forwarded}).graph(forwarded.Chunks[0]); err == nil || !strings.Contains(err.Error(), "internal error") {
		t.Errorf("reaching the dependency gave %v", err)
	}
}

func FuzzFact(f *testing.F) {
	fact := &Fact{Reported: []string{"p.go:1:exec"}}
	if err := fact.Add(checked(f), true); err != nil {
		f.Fatal(err)
	}
	f.Add(fact.Encode())
	f.Add(fact.HeldBy("holder").Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if fact, err := Decode(data); err == nil {
			if again, err := Decode(fact.Encode()); err != nil || !bytes.Equal(again.Encode(), fact.Encode()) {
				t.Errorf("%+v became %+v, %v", fact, again, err)
			}
		}
	})
}

func FuzzGraph(f *testing.F) {
	seed, err := checked(f).Lower(true)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		graph, err := ir.Decode(data)
		if err != nil {
			return
		}
		encoded := ir.Encode(graph) // decodes every body
		if _, err := ir.Decode(encoded); err != nil {
			t.Errorf("a decoded graph cannot be stored again: %v", err)
		}
	})
}
