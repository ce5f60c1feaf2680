package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// A loop that copies only some characters is no check that counts (G5), but it can be
// seen to work: the code is run on each harmful character, to see whether that gets through.

// Filters returns the hazards of a path that the character at an edge's end cannot have when it takes that edge.
func (c *Checker) Filters(e flow.Edge) (hazards model.Hazards) {
	in, char := c.g.Instance(e.To), c.g.Key(e.To).At
	passes := func(r rune) bool {
		t := c.try(in, char, r, deepestPredicate)
		if b := in.Func.BlockOf(e.At); e.Kind == flow.Merge {
			return t.takes(in.Func.Blocks[b].Preds[e.Arg], b)
		}
		return t.reached[in.Func.BlockOf(e.At)]
	}
	switch {
	case len(in.Func.Blocks) > mostTried || strings.ContainsFunc(`/\`, passes):
		return 0
	case passes('.'):
		return model.Escapes
	}
	return pathHazards
}

// These bound the blocks of a function that is run, and the calls that a character is followed into.
const (
	mostTried        = 256
	deepestPredicate = 2
)

// truths holds what a bool can be.
type truths uint8

const (
	isTrue truths = 1 << iota
	isFalse
	either = isTrue | isFalse
)

func truthOf(b bool) truths {
	if b {
		return isTrue
	}
	return isFalse
}

// A trial is a run from the place where a value becomes one character, until it becomes another.
type trial struct {
	*Checker
	in      *pointsto.Instance
	char    link.Value
	code    rune
	depth   int
	reached []bool
	known   map[link.Value]truths
}

func (c *Checker) try(in *pointsto.Instance, char link.Value, code rune, depth int) *trial {
	f, start := in.Func, in.Func.BlockOf(char)
	t := &trial{c, in, char, code, depth, make([]bool, len(f.Blocks)), map[link.Value]truths{}}
	t.reached[start] = true
	for b := start + 1; int(b) < len(f.Blocks); b++ {
		t.reached[b] = slices.ContainsFunc(f.Blocks[b].Preds, func(pred int32) bool { return t.takes(pred, b) || pred >= b && !f.Dominates(b, pred) })
	}
	return t
}

func (t *trial) takes(from, to int32) bool {
	block := &t.in.Func.Blocks[from]
	return t.reached[from] && (block.Cond == link.None || block.Succs[0] == block.Succs[1] || t.value(block.Cond)&truthOf(block.Succs[0] == to) != 0)
}

func (t *trial) value(v link.Value) truths {
	if t.known[v] == 0 {
		t.known[v] = either // for a loop
		t.known[v] = t.evaluate(v)
	}
	return t.known[v]
}

func (t *trial) evaluate(v link.Value) (can truths) {
	f := t.in.Func
	switch instr := &f.Instrs[v]; {
	case instr.Op == ir.Const && instr.Flags == 0:
		return truthOf(instr.Text == "true")
	case v < t.char:
	case instr.Op == ir.Not:
		can = t.value(instr.Args[0])
		return (can<<1 | can>>1) & either
	case instr.Op == ir.Phi && f.BlockOf(v) > f.BlockOf(t.char):
		for i, pred := range f.Blocks[f.BlockOf(v)].Preds {
			if pred >= f.BlockOf(v) {
				return either
			} else if t.takes(pred, f.BlockOf(v)) {
				can |= t.value(instr.Args[i])
			}
		}
		return can
	case instr.Op == ir.Compare && slices.Contains(instr.Args, t.char):
		return t.compare(instr)
	case instr.Op == ir.Result && t.depth > 0:
		return t.call(instr)
	}
	return either
}

func (t *trial) compare(test *link.Instr) truths {
	if t.g.IsPartOf(test, model.Letters) {
		return isFalse
	}
	var codes []int64
	for _, arg := range test.Args {
		if c := &t.in.Func.Instrs[arg]; arg == t.char {
			codes = append(codes, int64(t.code))
		} else if code, err := strconv.ParseInt(c.Text, 10, 64); c.Op == ir.Const && err == nil {
			codes = append(codes, code)
		}
	}
	switch {
	case len(test.Args) != 2 || len(codes) != 2:
	case test.Flags&(ir.Equal|ir.Unequal) != 0:
		return truthOf((codes[0] == codes[1]) == (test.Flags&ir.Equal != 0))
	case test.Text == ir.Less:
		return truthOf(codes[0] < codes[1])
	case test.Text == ir.AtMost:
		return truthOf(codes[0] <= codes[1])
	}
	return either
}

// call runs a predicate on the character.
func (t *trial) call(result *link.Instr) (can truths) {
	calls := t.in.Calls(result.Args[0])
	if len(calls) != 1 || calls[0].Binds != pointsto.AsIs || len(calls[0].Callee.Func.Blocks) > mostTried || calls[0].Callee.Recovers {
		return either
	}
	param, f := slices.Index(calls[0].Instr().Args, t.char), calls[0].Callee.Func
	if param < 0 {
		return either
	}
	inner := t.try(calls[0].Callee, link.Value(param), t.code, t.depth-1)
	for _, v := range f.Marks {
		if ret := &f.Instrs[v]; ret.Op == ir.Return && inner.reached[f.BlockOf(v)] {
			can |= inner.value(ret.Args[result.N])
		}
	}
	return can
}
