package lower

import (
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// callee names a function. Closures and the wrappers of method values have no
// name that another package knows, and are lowered here, on first use.
func (b *builder) callee(fn *ssa.Function) *ir.Call {
	call := &ir.Call{Sig: b.typ(fn.Signature), Method: fn.Signature.Recv() != nil}
	obj, _ := fn.Object().(*types.Func)
	if obj != nil && (obj.Signature().Recv() != nil) == call.Method {
		call.Name = b.funcName(fn)
		for _, arg := range fn.TypeArgs() {
			call.TypeArgs = append(call.TypeArgs, b.typ(arg))
		}
		return call
	}
	if call.Name = b.inner[fn]; call.Name == "" {
		call.Name = b.name + "$" + strconv.Itoa(len(b.inner)+1)
		b.inner[fn] = call.Name
		b.function(fn, call.Name)
	}
	for param := range outermost(b.fn).TypeParams().TypeParams() {
		call.TypeArgs = append(call.TypeArgs, b.typ(param))
	}
	return call
}

func builtinName(c *ssa.CallCommon) string {
	if builtin, ok := c.Value.(*ssa.Builtin); ok {
		return builtin.Name()
	}
	return ""
}

// call lowers a call, and returns it unless it is that of a built-in.
func (b *builder) call(instr ssa.CallInstruction, flags ir.Flags) ir.Value {
	c, result := instr.Common(), instr.Value()
	if b.at = c.Pos(); b.starts[b.at].IsValid() {
		b.at = b.starts[b.at]
	}
	if name := builtinName(c); flags != 0 && (name == "clear" || name == "delete") {
		return ir.None // what is there can still be read
	} else if name != "" {
		var t types.Type = boolType
		if result != nil {
			t = result.Type()
		}
		if v := b.builtin(name, c.Args, t); result != nil {
			b.define(result, v)
		}
		return ir.None
	}

	in, args, sig := ir.Instr{Op: ir.Apply, Flags: flags}, c.Args, c.Signature()
	switch fn, static := c.Value.(*ssa.Function); {
	case c.IsInvoke():
		name := b.objectName(c.Method)
		in.Call = &ir.Call{Mode: ir.Invoke, Method: true, Name: name, Sig: b.typ(sig), Also: b.otherNames(name, c.Method.Name(), c.Value)}
		in.Args = append(in.Args, b.value(c.Value))
		in.N = int32(b.typ(c.Value.Type()))
	case static:
		if in.Call = b.callee(fn); in.Call.Method {
			in.Call.Also = b.otherNames(in.Call.Name, fn.Object().Name(), args[0])
		}
	default:
		in.Call, in.N = &ir.Call{Mode: ir.Dynamic, Sig: b.typ(sig)}, int32(b.typ(c.Value.Type()))
		in.Args = append(in.Args, b.value(c.Value))
	}
	if last := len(args) - 1; sig.Variadic() {
		if spread, ok := variadicArgs(args[last]); ok {
			args, in.Call.Spread = append(args[:last:last], spread...), true
		}
	}
	in.Args = append(in.Args, b.operands(args)...)
	call := b.emit(in)
	if result == nil || sig.Results().Len() == 0 {
		return call
	}
	results := make([]ir.Value, sig.Results().Len())
	for i := range results {
		results[i] = b.emit(ir.Instr{Op: ir.Result, Type: b.typ(sig.Results().At(i).Type()), N: int32(i), Args: []ir.Value{call}})
	}
	if len(results) == 1 {
		b.define(result, results[0])
	} else {
		b.tuples[result] = results
	}
	return call
}

// variadicArgs returns the arguments that SSA has packed into the slice v.
func variadicArgs(v ssa.Value) (args []ssa.Value, ok bool) {
	if c, ok := v.(*ssa.Const); ok {
		return nil, c.IsNil()
	}
	slice, ok := v.(*ssa.Slice)
	if !ok {
		return nil, false
	}
	array, ok := slice.X.(*ssa.Alloc)
	if !ok || array.Comment != "varargs" {
		return nil, false
	}
	for _, use := range *array.Referrers() {
		if addr, ok := use.(*ssa.IndexAddr); ok {
			args = append(args, (*addr.Referrers())[0].(*ssa.Store).Val)
		}
	}
	return args, true
}

// packs reports whether the instruction only packs the variadic arguments of
// a call that takes them one by one.
func packs(instr ssa.Instruction) bool {
	switch in := instr.(type) {
	case *ssa.Store:
		addr, ok := in.Addr.(*ssa.IndexAddr)
		return ok && packs(addr)
	case *ssa.IndexAddr:
		array, ok := in.X.(*ssa.Alloc)
		return ok && packs(array)
	case *ssa.Slice:
		array, ok := in.X.(*ssa.Alloc)
		return ok && packs(array)
	case *ssa.Alloc:
		if in.Comment != "varargs" {
			return false
		}
		uses := *in.Referrers()
		slice, ok := uses[len(uses)-1].(*ssa.Slice)
		if !ok || len(*slice.Referrers()) != 1 {
			return false
		}
		call, ok := (*slice.Referrers())[0].(ssa.CallInstruction)
		return ok && builtinName(call.Common()) == ""
	}
	return false
}

func (b *builder) builtin(name string, args []ssa.Value, t types.Type) ir.Value {
	switch name {
	case "append":
		return b.append(args[0], args[1], t)
	case "copy":
		b.copyElements(b.value(args[0]), args[1], ir.Perhaps)
	case "delete":
		if _, constant := args[1].(*ssa.Const); constant {
			elem := elemOf(args[0].Type())
			b.op(ir.Store, elem, b.entry(b.value(args[0]), args[1]), b.unknown(elem))
		}
	case "clear":
		b.op(ir.Clear, nil, b.value(args[0]))
	case "panic": // deferred
		b.op(ir.Panic, nil, b.value(args[0]))
	case "recover":
		return b.op(ir.Recover, t)
	case "min", "max":
		return b.op(ir.Copy, t, b.operands(args)...)
	case "ssa:wrapnilchk", "Add", "SliceData", "Slice":
		return b.value(args[0])
	case "String", "StringData":
		return b.op(ir.Concat, t, b.value(args[0]))
	case "real", "imag", "complex":
		return b.op(ir.Derive, t, b.operands(args)...)
	}
	if _, void := t.(*types.Tuple); void {
		return ir.None
	}
	return b.unknown(t) // P3
}

func (b *builder) copyElements(to ir.Value, from ssa.Value, flags ir.Flags) {
	if _, empty := from.(*ssa.Const); empty {
		return
	}
	elem, x := elemOf(from.Type()), b.value(from)
	if isString(from.Type()) {
		x = b.op(ir.Derive, elem, x)
	} else {
		x = b.load(b.op(ir.Index, nil, x), elem)
	}
	b.flag(b.add(b.op(ir.Index, nil, to), x, elem), flags)
}

// A deferred is a defer statement.
type deferred struct {
	instr *ssa.Defer
	after map[*ssa.BasicBlock]bool
	call  ir.Value // None until it is lowered
}

func (b *builder) deferCall(instr *ssa.Defer) {
	d := b.defers[slices.IndexFunc(b.defers, func(d *deferred) bool { return d.instr == instr })]
	flags := ir.Go // unless this function is seen to run it
	for block := range d.after {
		if instr.DeferStack == nil && len(block.Succs) == 0 {
			flags = ir.Deferred
		}
	}
	if slices.ContainsFunc(instr.Block().Preds, func(pred *ssa.BasicBlock) bool { return d.after[pred] }) {
		flags |= ir.Repeats
	}
	d.call = b.call(instr, flags)
}

func (b *builder) runDefers(block *ssa.BasicBlock) {
	for _, d := range slices.Backward(b.defers) {
		if !d.after[block] {
			continue
		}
		run := b.op(ir.RunDefer, nil, ir.None)
		if !d.instr.Block().Dominates(block) {
			b.flag(run, ir.Weak)
		}
		b.later = append(b.later, func() { b.body.Instrs[run].Args[0] = d.call })
	}
}

// survives reports whether addr is a result that holds data, and is returned
// as it stands after a panic, wherever that happens.
func (b *builder) survives(addr ssa.Value) bool {
	t := deref(addr.Type())
	return b.recovers && t != boolType && t != types.Universe.Lookup("error").Type() &&
		slices.ContainsFunc(b.fn.Recover.Instrs, func(instr ssa.Instruction) bool {
			load, ok := instr.(*ssa.UnOp)
			return ok && load.X == addr
		})
}

func reachable(from *ssa.BasicBlock) map[*ssa.BasicBlock]bool {
	seen := map[*ssa.BasicBlock]bool{from: true}
	for work := []*ssa.BasicBlock{from}; len(work) > 0; work = work[1:] {
		for _, succ := range work[0].Succs {
			if !seen[succ] {
				seen[succ], work = true, append(work, succ)
			}
		}
	}
	return seen
}

func callsRecover(fn *ssa.Function) bool {
	if fn == nil {
		return false
	}
	for _, block := range fn.Blocks {
		for _, instr := range block.Instrs {
			if call, ok := instr.(*ssa.Call); ok && builtinName(&call.Call) == "recover" {
				return true
			}
		}
	}
	return false
}
