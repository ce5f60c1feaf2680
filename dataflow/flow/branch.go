package flow

import (
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A Test is what a branch has found: that a value is, or is not, a constant.
type Test struct {
	Value link.Value
	Const *link.Instr
	Equal bool
}

var constFalse = &link.Instr{Op: ir.Const, Type: &link.Type{Kind: ir.Bool}, Text: "false"}

// TestOf returns what holds on the way from one block to the next. Any other condition is a bool's test against false.
func TestOf(f *link.Func, from, to int32) (_ Test, ok bool) {
	block := &f.Blocks[from]
	if block.Cond == link.None || block.Succs[0] == block.Succs[1] {
		return Test{}, false
	}
	cond, taken := &f.Instrs[block.Cond], block.Succs[0] == to
	if cond.Op == ir.Compare && cond.Flags&(ir.Equal|ir.Unequal) != 0 && cond.Flags&ir.OneWay == 0 && f.Instrs[cond.Args[1]].Op == ir.Const {
		return Test{cond.Args[0], &f.Instrs[cond.Args[1]], taken == (cond.Flags&ir.Equal != 0)}, true
	}
	return Test{block.Cond, constFalse, !taken}, true
}

// IsZero reports whether the constant is nil, empty or false.
func (t Test) IsZero() bool { return isZero(t.Const) }

func isZero(c *link.Instr) bool {
	return c.Op == ir.Const && (c.Flags&ir.Nil != 0 || c.Flags == 0 && (c.Text == "" || c.Type.Kind == ir.Bool && c.Text == "false"))
}

// HasFound reports whether every way along an edge takes a branch whose test matches.
func HasFound(f *link.Func, from, to int32, matches func(Test) bool) bool {
	test := func(f *link.Func, from, to int32) bool {
		t, ok := TestOf(f, from, to)
		return ok && matches(t)
	}
	return test(f, from, to) || dominatedBy(f, from, test)
}

// dominatedBy reports whether every way to a block takes some branch that passes a test.
func dominatedBy(f *link.Func, b int32, test func(f *link.Func, from, to int32) bool) bool {
	for ; b > 0; b = f.Idom(b) {
		if len(f.Blocks[b].Preds) == 1 && test(f, f.Idom(b), b) {
			return true
		}
	}
	return false
}

// HasFailed reports whether a test must have found an error for a place to be reached,
// and the function then has no way back to what it does on success.
func HasFailed(f *link.Func, at link.Value) bool {
	return dominatedBy(f, f.BlockOf(at), func(_ *link.Func, from, to int32) bool {
		err, failure := Failure(f, from)
		return err != link.None && failure == to && f.Frontier(to) == nil
	})
}
