// Package widedecode covers a decoded value with more cells than are told apart
// by name: its parts of different types must still not be taken for one another.
package widedecode

import (
	"encoding/json"
	"os"
)

//taintvet:source llm
func model() string { return "" }

type row struct{ A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X *row }

func (r *row) next() []*row {
	return []*row{r.A, r.B, r.C, r.D, r.E, r.F, r.G, r.H, r.I, r.J, r.K, r.L, r.M, r.N, r.O, r.P, r.Q, r.R, r.S, r.T, r.U, r.V, r.W, r.X}
}

type (
	note  struct{ Text string }
	place struct{ Text string }
)

type doc struct {
	Rows  *row
	Note  ****note
	Place ****place
}

func Run() {
	var d *doc
	json.Unmarshal([]byte("{}"), &d)
	for rows := []*row{d.Rows}; len(rows) > 0; {
		rows = append(rows[1:], rows[0].next()...)
	}
	mark(d)
}

func mark(d *doc) { use(d) }

func use(d *doc) {
	(***d.Note).Text = model()
	os.Remove((***d.Place).Text) // ok
	os.Remove((***d.Note).Text)  // want "file-write"
}
