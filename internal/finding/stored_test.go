package finding

import (
	"reflect"
	"strings"
	"testing"
)

func sample(findings int) *Result {
	a, b := Source{API: strings.Repeat("a", 1000)}, Source{API: "b"}
	r := &Result{Accepted: []Finding{{Sources: []Source{b}}}, Reviews: []Review{{Sink: "none"}, {Sources: []Source{a}}}, Sources: []Source{b}, Sinks: 3}
	for line := range findings {
		r.Findings = append(r.Findings, Finding{Pos: Position{Line: line}, Sources: []Source{b, a}})
	}
	return r
}

func TestStored(t *testing.T) {
	const findings = 100
	result, back := sample(findings), new(Result)
	data, err := result.GobEncode()
	if err != nil || len(data) > 100*findings {
		t.Fatalf("%d bytes, %v", len(data), err)
	}
	if !reflect.DeepEqual(result, sample(findings)) {
		t.Error("encoding has changed the result")
	}
	if err := back.GobDecode(data); err != nil || !reflect.DeepEqual(back, result) {
		t.Errorf("read back %+v, %v", back, err)
	}
	if back.GobDecode(data[:len(data)-1]) == nil {
		t.Error("a part of the bytes was accepted")
	}
}
