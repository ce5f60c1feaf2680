package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// mostOwnStores bounds the stores to a variable that are looked through for each read.
const mostOwnStores = 32

// forwarded returns, by Load, the pointer that it surely reads back from a variable
// which no other code can reach. Order counts there, as it does for data (P5).
func forwarded(f *link.Func) (values map[link.Value]link.Value) {
	byVariable := map[link.Value][]link.Value{}
	for v := range link.Value(len(f.Instrs)) {
		if store := &f.Instrs[v]; (store.Op == ir.Store || store.Op == ir.Clear) && store.Type.Refers() {
			if base := f.Base(store.Args[0]); f.Instrs[base].Op == ir.Alloc && f.Instrs[base].Type.Kind == ir.Pointer {
				byVariable[base] = append(byVariable[base], v)
			}
		}
	}
	if len(byVariable) == 0 {
		return nil
	}
	for v := range f.Instrs {
		instr := &f.Instrs[v]
		for i, arg := range instr.Args {
			if arg == link.None || instr.Op == ir.Box || instr.Op == ir.Derive || i == 0 && (instr.Op == ir.FieldAt || instr.Op == ir.Load || instr.Op == ir.Store) {
				continue
			}
			if f.Instrs[arg].Op == ir.Box {
				arg = f.Instrs[arg].Args[0]
			}
			if arg = f.Base(arg); f.Instrs[arg].Op == ir.Alloc {
				delete(byVariable, arg)
			}
		}
	}
	for i := range f.Instrs {
		load, v := &f.Instrs[i], link.Value(i)
		if load.Op != ir.Load || !load.Type.Refers() || load.Type.Kind.Aggregate() || load.Type == link.Any {
			continue
		}
		own := byVariable[f.Base(load.Args[0])]
		if len(own) < 2 || len(own) > mostOwnStores {
			continue
		}
		own = slices.DeleteFunc(slices.Clone(own), func(store link.Value) bool {
			return store > v && !f.InLoop(v) || isBeside(f, f.Instrs[store].Args[0], load.Args[0])
		})
		if len(own) == 0 {
			continue
		}
		if last := own[len(own)-1]; f.Precedes(last, v) && f.Instrs[last].Flags&ir.Weak == 0 && isSame(f, f.Instrs[last].Args[0], load.Args[0]) {
			if values == nil {
				values = map[link.Value]link.Value{}
			}
			values[v] = f.Instrs[last].Args[1]
		}
	}
	return values
}

// isSame reports whether two addresses in one variable select the same fields.
func isSame(f *link.Func, a, b link.Value) bool {
	x, y := &f.Instrs[a], &f.Instrs[b]
	return a == b && x.Op != ir.FieldAt || x.Op == ir.FieldAt && y.Op == ir.FieldAt && x.Of != nil && x.Sel == y.Sel && isSame(f, x.Args[0], y.Args[0])
}

// isBeside reports whether two addresses are different fields of one struct.
func isBeside(f *link.Func, a, b link.Value) bool {
	x, y := &f.Instrs[a], &f.Instrs[b]
	return x.Op == ir.FieldAt && y.Op == ir.FieldAt && x.Of != nil && y.Of != nil && x.Sel != y.Sel && isSame(f, x.Args[0], y.Args[0])
}
