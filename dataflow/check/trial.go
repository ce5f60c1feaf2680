package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// This file runs code on one character, to see where that gets.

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
		return t.compare(v)
	case instr.Op == ir.Result && t.depth > 0:
		return t.call(instr)
	}
	return either
}

func (t *trial) compare(v link.Value) truths {
	test := &t.in.Func.Instrs[v]
	if t.g.IsPartOf(test, model.Letters) {
		return isFalse
	}
	for _, at := range t.checksIn(t.in.Func, v) {
		if check := &t.in.Func.Instrs[at]; check.Proof == model.Contains && slices.Equal(check.With, []link.Value{t.char}) {
			if set, ok := t.shapes.Const(t.in, check.Args[0]); ok {
				return truthOf(strings.ContainsRune(set, t.code))
			}
		}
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
func (t *trial) call(result *link.Instr) truths {
	calls := t.in.Calls(result.Args[0])
	if len(calls) != 1 || calls[0].Binds != pointsto.AsIs || len(calls[0].Callee.Func.Blocks) > mostTried || calls[0].Callee.Recovers {
		return either
	}
	param := slices.Index(calls[0].Instr().Args, t.char)
	if param < 0 {
		return either
	}
	return t.try(calls[0].Callee, link.Value(param), t.code, t.depth-1).returns(result.N)
}

// returns is what a run can give as one of its results.
func (t *trial) returns(k int32) (can truths) {
	f := t.in.Func
	for _, v := range f.Marks {
		if ret := &f.Instrs[v]; ret.Op == ir.Return && t.reached[f.BlockOf(v)] {
			can |= t.value(ret.Args[k])
		}
	}
	return can
}
