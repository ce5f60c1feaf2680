package lower

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// The language leaves open when the variable in `return v, decode(&v)` is read.
// SSA reads it first, but the compiler reads it last, and programs rely on that.

// longestStatement bounds the instructions before a call that are looked at.
const longestStatement = 256

// readAgain lowers once more, after the last of some instructions, what its statement has read
// of the memory that this call gets, and what the statement has made of that.
func (b *builder) readAgain(instrs []ssa.Instruction) {
	call := instrs[len(instrs)-1].(*ssa.Call)
	start, first := b.statements[call.Pos()], len(instrs)-1
	for start.IsValid() && first > max(0, len(instrs)-longestStatement) && !isBefore(instrs[first-1], start) {
		first--
	}
	var stale []ssa.Value
	before := instrs[first : len(instrs)-1]
	for _, instr := range before {
		switch in := instr.(type) {
		case *ssa.UnOp:
			if in.Op == token.ARROW {
				continue
			}
			if in.Op == token.MUL && in.Pos() >= start && !onlyCalledWith(in, instrs[first:]) && (isGiven(call, baseOf(in.X)) || isReturnedGlobal(in)) {
				stale = append(stale, in.X)
			}
		case *ssa.FieldAddr, *ssa.Field, *ssa.IndexAddr, *ssa.Index, *ssa.Lookup, *ssa.Slice, *ssa.BinOp, *ssa.Convert, *ssa.ChangeType, *ssa.MakeInterface, *ssa.Store:
		default:
			continue
		}
		if stale == nil || !slices.ContainsFunc(instr.Operands(nil), func(v *ssa.Value) bool { return slices.Contains(stale, *v) }) {
			continue
		}
		b.at = instr.Pos()
		b.instr(instr)
		if store, ok := instr.(*ssa.Store); ok {
			stale = append(stale, baseOf(store.Addr))
		} else {
			stale = append(stale, instr.(ssa.Value))
		}
	}
}

// isBefore goes by loads and calls alone: others may have the position of a variable's declaration.
func isBefore(instr ssa.Instruction, start token.Pos) bool {
	switch instr.(type) {
	case *ssa.UnOp, *ssa.Call:
		return instr.Pos().IsValid() && instr.Pos() < start
	}
	return false
}

// onlyCalledWith reports whether a value has gone into some calls that are lowered already, as it is or in a box.
func onlyCalledWith(v ssa.Value, done []ssa.Instruction) bool {
	return !slices.ContainsFunc(*v.Referrers(), func(use ssa.Instruction) bool {
		switch use := use.(type) {
		case *ssa.Call:
			return !slices.Contains(done, ssa.Instruction(use))
		case *ssa.DebugRef:
			return false
		case *ssa.Store:
			return !packs(use) || !slices.Contains(done, ssa.Instruction(use))
		case ssa.Value:
			return !slices.Contains(done, use.(ssa.Instruction)) || !onlyCalledWith(use, done)
		}
		return true
	})
}

func isReturnedGlobal(load *ssa.UnOp) bool {
	_, global := baseOf(load.X).(*ssa.Global)
	return global && slices.ContainsFunc(*load.Referrers(), func(use ssa.Instruction) bool {
		_, returned := use.(*ssa.Return)
		return returned
	})
}

func baseOf(addr ssa.Value) ssa.Value {
	for {
		switch part := addr.(type) {
		case *ssa.FieldAddr:
			addr = part.X
		case *ssa.IndexAddr:
			addr = part.X
		default:
			return addr
		}
	}
}

// isGiven reports whether a call is given the address of some memory.
func isGiven(call *ssa.Call, memory ssa.Value) bool {
	var leads func(ssa.Value) bool
	leads = func(v ssa.Value) bool {
		switch v := v.(type) {
		case *ssa.MakeInterface:
			return leads(v.X)
		case *ssa.ChangeType:
			return leads(v.X)
		case *ssa.MakeClosure:
			return slices.ContainsFunc(v.Bindings, leads)
		case *ssa.Slice:
			args, _ := variadicArgs(v)
			return slices.ContainsFunc(args, leads) || leads(v.X)
		}
		return baseOf(v) == memory
	}
	return leads(call.Call.Value) || slices.ContainsFunc(call.Call.Args, leads)
}
