package link

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// dispatches adds the source of a request, if a comparison tests its method.
func (b *builder) dispatches(method, name Value) {
	if b.instr(name).Op != ir.Const {
		return
	}
	for _, request := range b.requests {
		if !slices.Contains(request.Methods, b.instr(name).Text) {
			continue
		}
		for b.instr(method).Op == ir.Assert || b.instr(method).Op == ir.Concat && len(b.instr(method).Args) == 1 {
			method = b.instr(method).Args[0]
		}
		if b.instr(method).Op != ir.Load {
			return
		}
		if addr := *b.instr(b.instr(method).Args[0]); addr.Op == ir.FieldAt && addr.Sel != Elem {
			member, t := b.Keyed(strings.ToLower(request.Member)), b.typeOf(method)
			if addr.Of != nil {
				member = b.field(request.Member)
				t = b.Slot(addr.Of, member, "")
			}
			if t != nil {
				b.api = b.instr(name).Text
				b.store(b.fieldAt(addr.Args[0], member), b.source(&model.Source{Kind: request.Kind}, t), ir.Weak|ir.Perhaps)
				b.api = ""
			}
		}
	}
}

// taintRequests does the same for a function that gets the method and the member as parameters.
func (c *copier) taintRequests() {
	for _, request := range c.requests {
		params := c.body.Instrs[:c.body.Params]
		member := slices.IndexFunc(params, func(p ir.Instr) bool { return strings.EqualFold(p.Name, request.Member) })
		for i := 0; member >= 0 && i < len(c.body.Instrs); i++ {
			test := &c.body.Instrs[i]
			if test.Op != ir.Compare || len(test.Args) != 2 || int(slices.Min(test.Args)) >= len(params) {
				continue
			}
			if name := &c.body.Instrs[slices.Max(test.Args)]; name.Op == ir.Const && slices.Contains(request.Methods, name.Name) {
				t := c.typeOf(c.values[member])
				c.pos, c.api = params[member].Pos, name.Name
				c.values[member] = c.either(t, c.values[member], c.source(&model.Source{Kind: request.Kind}, t))
				break
			}
		}
	}
}
