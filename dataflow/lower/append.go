package lower

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// An origin is where a slice is taken from: a value, or a variable or a field of one.
type origin struct {
	base ssa.Value
	// path holds a letter for each load and each field on the way from base.
	path string
}

func originOf(v ssa.Value) origin {
	switch v := v.(type) {
	case *ssa.UnOp:
		if v.Op == token.MUL {
			return originOf(v.X).then('*')
		}
	case *ssa.FieldAddr:
		return originOf(v.X).then('a' + rune(v.Field))
	}
	return origin{base: v}
}

func (o origin) then(step rune) origin { return origin{o.base, o.path + string(step)} }

// appendCall lowers an append. A new slice of strings has its two parts as arguments, which tell their order.
func (b *builder) appendCall(call *ssa.Call) {
	to, more := call.Call.Args[0], call.Call.Args[1]
	parts := b.operands(call.Call.Args)
	b.call(call, 0)
	longer := b.value(call)
	if longer == parts[0] {
		return
	}
	if isString(elemOf(call.Type())) && b.body.Instrs[longer].Op == ir.Alloc {
		b.body.Instrs[longer].Args = parts
	}
	if isText(call.Type()) || isFull(to) {
		return
	}
	// Two appends to one slice write the same spare room.
	b.copyToForks(to, more, call)
	if from := originOf(to); !isStoredBack(call, from) && len(b.forks[from]) < mostForks {
		b.forks[from] = append(b.forks[from], call)
	}
}

// copyToForks adds some elements to what has been appended to a slice before an instruction.
func (b *builder) copyToForks(of, elements ssa.Value, at ssa.Instruction) {
	for _, fork := range b.forks[originOf(of)] {
		if fork.Block().Dominates(at.Block()) {
			b.copyElements(b.value(fork), elements, ir.Perhaps)
		}
	}
}

// rewritten lets a slice's forks see what an instruction may have written to it.
func (b *builder) rewritten(v ssa.Value, at ssa.Instruction) {
	if _, isSlice := v.Type().Underlying().(*types.Slice); isSlice && len(b.forks) > 0 {
		b.copyToForks(v, v, at)
	}
}

// mostForks bounds the appends to one slice that a later one writes into.
const mostForks = 64

// isFull reports whether a slice is known to have no spare room.
func isFull(v ssa.Value) bool {
	switch v := v.(type) {
	case *ssa.MakeSlice:
		return v.Len == v.Cap
	case *ssa.Slice:
		_, isLiteral := v.X.(*ssa.Alloc)
		return v.Max != nil || isLiteral && isWhole(v)
	case *ssa.Const:
		return true
	}
	return false
}

func isStoredBack(call *ssa.Call, from origin) bool {
	for _, use := range *call.Referrers() {
		if store, ok := use.(*ssa.Store); ok && originOf(store.Addr).then('*') == from {
			return true
		}
	}
	return false
}

// hasRoom reports whether a slice has grown from one that was made with a capacity.
func hasRoom(v ssa.Value) bool {
	for {
		switch s := v.(type) {
		case *ssa.MakeSlice:
			return s.Len != s.Cap
		case *ssa.Slice:
			return s.High != nil && s.Max == nil
		case *ssa.Call:
			if builtinName(&s.Call) == "append" {
				v = s.Call.Args[0]
				continue
			}
		}
		return false
	}
}

// isLent reports whether a slice with room, or a variable that holds one, is still used after an append to it.
func isLent(v ssa.Value) bool {
	roomy, reads := hasRoom(v), []ssa.Value{v}
	if from := originOf(v); from.path == "*" && from.base.Referrers() != nil {
		reads = nil
		for _, use := range *from.base.Referrers() {
			switch use := use.(type) {
			case *ssa.Store:
				roomy = roomy || hasRoom(use.Val)
			case *ssa.UnOp:
				reads = append(reads, use)
			}
		}
	}
	if !roomy {
		return false
	}
	var first ssa.Instruction
	for _, read := range reads {
		for _, use := range *read.Referrers() {
			if _, isPhi := use.(*ssa.Phi); first != nil && use != first && !isPhi && first.Block().Dominates(use.Block()) {
				return true
			}
			if call, ok := use.(*ssa.Call); ok && builtinName(&call.Call) == "append" && call.Call.Args[0] == read && !isStoredBack(call, originOf(read)) {
				first = call
			}
		}
	}
	return false
}

// append yields a new slice, so that the old one does not seem to grow, unless it
// was cut short or is known to share its array with one that lives on.
func (b *builder) append(to, more ssa.Value, t types.Type) ir.Value {
	if cut, ok := to.(*ssa.Slice); ok && !isWhole(cut) && cut.High != nil && cut.Max == nil {
		b.copyElements(b.value(to), more, ir.Perhaps)
	}
	if isText(t) {
		return b.op(ir.Concat, t, b.value(to), b.value(more))
	}
	if isLent(to) {
		b.copyElements(b.value(to), more, ir.Perhaps)
		return b.value(to)
	}
	longer := b.op(ir.Alloc, t)
	if cut, ok := to.(*ssa.Slice); !ok || cut.High == nil || constantOf(cut.High) == nil || constantOf(cut.High).String() != "0" {
		b.copyElements(longer, to, 0)
	}
	b.copyElements(longer, more, 0)
	return longer
}
