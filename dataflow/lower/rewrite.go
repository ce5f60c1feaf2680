package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// A rewrite is a loop's store to each element of a slice. Once the loop has ended, nothing else is left there (P5).
type rewrite struct {
	store *ssa.Store
	// kept gets each value too, within the loop, where the turn's checks hold.
	kept ir.Value
}

// noteRewrite remembers a store, if it ends every turn of a loop that does nothing else to memory.
func (b *builder) noteRewrite(store *ssa.Store, blockOf func(*ssa.BasicBlock) *ir.Block) {
	element, ok := store.Addr.(*ssa.IndexAddr)
	if !ok || !isString(store.Val.Type()) || len(store.Block().Succs) != 1 {
		return
	}
	test := store.Block().Succs[0]
	is := func(v ssa.Value, want ir.Value) bool {
		lowered, ok := b.values[v]
		return ok && lowered == want
	}
	if loop := blockOf(test); !test.Dominates(store.Block()) || len(test.Preds) != 2 || !is(element.X, loop.Over) || !is(element.Index, loop.Each) {
		return
	}
	for block := store.Block(); block != test; block = block.Preds[0] {
		if len(block.Preds) != 1 || slices.ContainsFunc(block.Instrs, func(other ssa.Instruction) bool { return other != store && mayWrite(other) }) {
			return
		}
	}
	if done := test.Succs[1]; len(done.Preds) == 1 && !done.Dominates(store.Block()) {
		kept := b.op(ir.Alloc, element.Type())
		b.add(kept, b.value(store.Val), store.Val.Type())
		b.rewrites[done] = rewrite{store, kept}
	}
}

// mayWrite is false for a static call that is given nothing to write to.
func mayWrite(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.Call:
		_, static := instr.Call.Value.(*ssa.Function)
		return !static || slices.ContainsFunc(instr.Call.Args, func(arg ssa.Value) bool {
			_, basic := arg.Type().Underlying().(*types.Basic)
			return !basic
		})
	case *ssa.UnOp:
		return instr.Op == token.ARROW
	case *ssa.Store, *ssa.Go, *ssa.Select, *ssa.Send:
		return true
	}
	return false
}

// endRewrite starts the block that follows such a loop.
func (b *builder) endRewrite(done *ssa.BasicBlock) {
	if r, ok := b.rewrites[done]; ok {
		list, elem := b.value(r.store.Addr.(*ssa.IndexAddr).X), r.store.Val.Type()
		b.at = r.store.Pos()
		b.op(ir.Clear, nil, list)
		b.add(b.op(ir.Index, nil, list), b.load(r.kept, elem), elem)
	}
}
