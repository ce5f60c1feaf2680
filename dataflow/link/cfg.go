package link

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// cfg is what the phases ask about a function's blocks. Blocks are in reverse
// postorder, so a dominator has a lower index than what it dominates.
type cfg struct {
	blockOf     []int32
	idom        []int32
	enter, size []int32 // of a block's subtree, in a preorder of the dominator tree
	cyclic      []bool
	frontier    [][]int32
	controllers [][]int32
}

// finish works out the function's marks and its cfg.
func (b *builder) finish() {
	f, numbers, operands := b.f, &b.numbers, &b.operands
	f.blockOf = numbers.Make(len(f.Instrs))
	for b := range f.Blocks {
		for v := f.Start(int32(b)); v < f.Blocks[b].End; v++ {
			f.blockOf[v] = int32(b)
			switch f.Instrs[v].Op {
			case ir.Apply, ir.RunDefer, ir.Return, ir.Panic, ir.Recover, Source, Sink, Check, Put, Use, Runs, Moves, Approve, Wait:
				f.Marks = operands.Append(f.Marks, v)
			case ir.Derive:
				if f.Instrs[v].Flags&Encodes != 0 {
					f.Encoders = append(f.Encoders, v)
				}
			}
		}
	}
	n := len(f.Blocks)
	f.idom = dominators(n, func(b int32) []int32 { return f.Blocks[b].Preds })
	f.enter, f.size, f.cyclic = numbers.Make(n), numbers.Make(n), make([]bool, n)
	for b := n - 1; b >= 0; b-- {
		if f.size[b]++; b > 0 {
			f.size[f.idom[b]] += f.size[b]
		}
	}
	next, loopEnd := make([]int32, n), int32(-1)
	for b := range int32(n) {
		if b > 0 {
			f.enter[b] = next[f.idom[b]]
			next[f.idom[b]] += f.size[b]
		}
		next[b] = f.enter[b] + 1
		for _, pred := range f.Blocks[b].Preds {
			if pred >= b {
				loopEnd = max(loopEnd, pred)
			}
		}
		f.cyclic[b] = b <= loopEnd
	}
}

// dominators is the algorithm of Cooper, Harvey and Kennedy, on nodes that are
// numbered in reverse postorder.
func dominators(n int, preds func(int32) []int32) []int32 {
	idom := slices.Repeat([]int32{-1}, n)
	idom[0] = 0
	for changed := true; changed; {
		changed = false
		for b := int32(1); int(b) < n; b++ {
			dom := int32(-1)
			for _, p := range slices.Backward(preds(b)) {
				if idom[p] < 0 {
					continue
				}
				for dom >= 0 && p != dom {
					if p > dom {
						p = idom[p]
					} else {
						dom = idom[dom]
					}
				}
				dom = p
			}
			changed, idom[b] = changed || idom[b] != dom, dom
		}
	}
	return idom
}

// Start returns the first instruction of a block.
func (f *Func) Start(b int32) Value { return startOf(f.Blocks, b) }

// Last returns the place at the end of a block.
func (f *Func) Last(b int32) Value { return f.Blocks[b].End - 1 }

// BlockOf returns the block that holds an instruction.
func (f *Func) BlockOf(v Value) int32 { return f.blockOf[v] }

// Idom returns the immediate dominator of any block but the first.
func (f *Func) Idom(b int32) int32 { return f.idom[b] }

// Dominates reports whether every path to block b goes through block a.
func (f *Func) Dominates(a, b int32) bool {
	return f.enter[a] <= f.enter[b] && f.enter[b] < f.enter[a]+f.size[a]
}

// Precedes reports whether every path to the place b goes through the place a.
func (f *Func) Precedes(a, b Value) bool {
	return a <= b && f.Dominates(f.blockOf[a], f.blockOf[b])
}

// InLoop reports whether an instruction may run more than once in a call.
func (f *Func) InLoop(v Value) bool { return f.cyclic[f.blockOf[v]] }

// Frontier returns the dominance frontier of a block.
func (f *Func) Frontier(b int32) []int32 {
	if f.frontier == nil {
		f.frontier = frontiers(f.idom, func(b int32) []int32 { return f.Blocks[b].Preds })
	}
	return f.frontier[b]
}

func frontiers(idom []int32, preds func(int32) []int32) [][]int32 {
	frontier := make([][]int32, len(idom))
	for b := int32(1); int(b) < len(idom); b++ {
		for _, p := range preds(b) {
			for ; p != idom[b] && (len(frontier[p]) == 0 || frontier[p][len(frontier[p])-1] != b); p = idom[p] {
				frontier[p] = append(frontier[p], b)
			}
		}
	}
	return frontier
}

// Controllers returns the blocks whose branches decide whether block b runs:
// its dominance frontier in the reversed graph.
func (f *Func) Controllers(b int32) []int32 {
	if f.controllers != nil {
		return f.controllers[b]
	}
	// Node 0 is the exit. A loop that never ends leaves by its last block.
	n := len(f.Blocks)
	var order []int32
	exits, seen := make([]bool, n), make([]bool, n)
	var visit func(int32)
	visit = func(b int32) {
		seen[b] = true
		for _, p := range f.Blocks[b].Preds {
			if !seen[p] {
				visit(p)
			}
		}
		order = append(order, b)
	}
	for _, endless := range []bool{false, true} {
		for b := int32(n - 1); b >= 0; b-- {
			if !seen[b] && (endless || len(f.Blocks[b].Succs) == 0) {
				exits[b] = true
				visit(b)
			}
		}
	}
	slices.Reverse(order)
	node, preds := make([]int32, n), make([][]int32, n+1)
	for i, b := range order {
		node[b] = int32(i + 1)
	}
	for _, b := range order {
		if exits[b] {
			preds[node[b]] = []int32{0}
		}
		for _, succ := range f.Blocks[b].Succs {
			preds[node[b]] = append(preds[node[b]], node[succ])
		}
	}
	predsOf := func(b int32) []int32 { return preds[b] }
	f.controllers = make([][]int32, n)
	for i, frontier := range frontiers(dominators(n+1, predsOf), predsOf)[1:] {
		for _, c := range frontier {
			f.controllers[order[i]] = append(f.controllers[order[i]], order[c-1])
		}
	}
	return f.controllers[b]
}

// Reaches reports whether the place b can come after the place a.
func (f *Func) Reaches(a, b Value) bool {
	return f.Precedes(a, b) || f.Leads(f.Blocks[f.blockOf[a]].Succs, f.blockOf[b], -1)
}

// Leads reports whether a way from one of some blocks comes to another, and avoids a third.
func (f *Func) Leads(from []int32, to, avoided int32) bool {
	seen := map[int32]bool{avoided: true}
	for work := slices.Clone(from); len(work) > 0; work = work[1:] {
		if next := work[0]; !seen[next] {
			if next == to {
				return true
			}
			seen[next], work = true, append(work, f.Blocks[next].Succs...)
		}
	}
	return false
}
