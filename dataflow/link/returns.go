package link

import (
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// This file finds the code that a call which never returns leaves dead (G3).

// A walker goes through the blocks of a lowered body.
type walker struct {
	ir.Reader
	// sizes says how many instructions run in each block.
	sizes []int
	work  []int32
}

// walk visits the blocks that can run, each up to a call that never returns, until visit returns false.
func (w *walker) walk(l *Linker, body *ir.Body, visit func([]ir.Instr) bool) {
	w.sizes = roomy.Zeroed(w.sizes, len(body.Blocks))
	for w.work = append(w.work[:0], 0); len(w.work) > 0; {
		i := w.work[len(w.work)-1]
		if w.work = w.work[:len(w.work)-1]; w.sizes[i] > 0 {
			continue
		}
		instrs, goesOn := l.running(body.Instrs[startOf(body.Blocks, i):body.Blocks[i].End])
		if goesOn {
			w.work = append(w.work, body.Blocks[i].Succs...)
		}
		if w.sizes[i] = len(instrs); !visit(instrs) {
			break
		}
	}
}

// running returns as much of a block as can run, and whether that gets to its end.
func (l *Linker) running(block []ir.Instr) (_ []ir.Instr, goesOn bool) {
	for i := range block {
		if in := &block[i]; in.Op == ir.Apply && in.Flags&(ir.Go|ir.Deferred) == 0 && in.Call.Mode != ir.Dynamic && in.Call.Name != "" && !l.returns(in.Call) {
			return block[:i+1], false
		}
	}
	return block, true
}

// returns reports whether a call of the named function can return. A recursive one is taken to.
func (l *Linker) returns(call *ir.Call) bool {
	s := l.symbol(funcSubject, call.Name, call.Also)
	return !s.ends.Get(func() bool {
		if s.is(model.NoReturn) {
			return true
		}
		p := l.PackageOf(call.Name)
		return p != nil && call.Mode == ir.Static && p.funcs[call.Name] != nil && !l.reachesReturn(p, p.funcs[call.Name])
	})
}

func (l *Linker) reachesReturn(p *Package, fn *ir.Func) (returns bool) {
	w := l.walkers.Get()
	defer l.walkers.Put(w)
	w.walk(l, must(w.Body(p.Package, fn)), func(instrs []ir.Instr) bool {
		for i := 0; i < len(instrs) && !returns; i++ {
			returns = instrs[i].Op == ir.Return || instrs[i].Flags&ir.Deferred != 0 // which may recover
		}
		return !returns
	})
	return returns
}
