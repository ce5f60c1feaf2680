package lower

import (
	"go/constant"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// append yields a new slice, so that the old one does not seem to grow. Its two
// arguments tell the order of its parts, and whose array it may really be in.
func (b *builder) append(to, more ssa.Value, t types.Type) ir.Value {
	cut, _ := to.(*ssa.Slice)
	if cut != nil && isCut(cut) {
		b.copyElements(b.value(to), more, ir.Perhaps)
	}
	if isText(t) {
		return b.op(ir.Concat, t, b.value(to), b.value(more))
	}
	longer := b.flag(b.op(ir.Alloc, t, b.value(to), b.value(more)), ir.Roomy)
	if cut == nil || cut.High == nil || constantOf(cut.High) == nil || constantOf(cut.High).String() != "0" {
		b.copyElements(longer, to, ir.Kept)
	}
	b.copyElements(longer, more, ir.Added)
	return longer
}

// isCut reports whether a slice gets a new end, and keeps the room behind it.
func isCut(v *ssa.Slice) bool { return !isWhole(v) && v.High != nil && v.Max == nil }

// roomOf returns the flags that say what room a new slice, or a part of one, has behind its end.
func roomOf(v ssa.Value) ir.Flags {
	switch v := v.(type) {
	case *ssa.MakeSlice:
		if v.Len != v.Cap {
			return ir.Roomy
		}
	case *ssa.Slice:
		array, isArray := core(deref(v.X.Type())).(*types.Array)
		switch {
		case v.Max != nil && (v.Max == v.High || isLength(v.Max) && isLength(v.High) || equalConstants(v.Max, v.High)):
			return ir.Capped
		case v.High == nil, isArray && equalConstants(v.High, ssa.NewConst(constant.MakeInt64(array.Len()), v.High.Type())):
		default:
			return ir.Roomy
		}
	}
	return 0
}

func isLength(v ssa.Value) bool {
	call, ok := v.(*ssa.Call)
	return ok && builtinName(&call.Call) == "len"
}

func equalConstants(a, b ssa.Value) bool {
	x, y := constantOf(a), constantOf(b)
	return x != nil && y != nil && constant.Compare(x, token.EQL, y)
}
