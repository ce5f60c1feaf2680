package oracle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// maxDepth bounds the nesting of bodies and helpers.
const maxDepth = 2

// A program is what one seed gives.
type program struct {
	seed uint64
	// code holds its functions by package.
	code map[string]string
	// sinks names, for each call of the sink, the construct that it looks at.
	sinks []string
}

type generator struct {
	*grammar
	*program
	rand    *rand.Rand
	names   int
	helpers []helper
}

// A helper is a generated function in one of the sibling packages.
type helper struct {
	pkg, name string
	params    []*kind
	result    *kind
}

// A function is one that is being written.
type function struct {
	*generator
	pkg   string
	scope []variable
	depth int
	out   strings.Builder
}

func generate(g *grammar, seed uint64) *program {
	p := &program{seed: seed, code: map[string]string{}}
	f := &function{generator: &generator{grammar: g, program: p, rand: rand.New(rand.NewPCG(seed, 0))}, pkg: "app"}
	f.printf("func Main%d() {", seed)
	for _, value := range []string{"rt.Source()", `"plain"`} {
		v := f.fresh(text)
		f.printf("%s := %s", v.name, value)
		f.declare(v)
	}
	f.statements(4 + f.rand.IntN(6))
	for _, v := range f.scope {
		f.probe(v, "last read of "+v.kind.name)
	}
	f.finish()
	return p
}

func pick[T any](g *generator, list []T) T { return list[g.rand.IntN(len(list))] }

func (g *generator) chance(percent int) bool { return g.rand.IntN(100) < percent }

func (g *generator) number() int {
	g.names++
	return g.names
}

func (g *generator) fresh(k *kind) variable { return variable{fmt.Sprint(k.name, g.number()), k} }

func (f *function) printf(format string, args ...any) { fmt.Fprintf(&f.out, format+"\n", args...) }

func (f *function) finish() { f.code[f.pkg] += f.out.String() + "}\n\n" }

func (f *function) declare(list ...variable) {
	for _, v := range list {
		f.printf("_ = %s", v.name)
		f.scope = append(f.scope, v)
	}
}

func (f *function) statements(n int) {
	for range n {
		switch roll := f.rand.IntN(100); {
		case roll < 18:
			f.expand(f.choose(f.carriers))
		case roll < 60:
			f.expand(f.choose(f.memory))
		case roll < 74:
			f.expand(f.choose(f.control))
		case roll < 90:
			f.expand(f.choose(f.guards))
		default:
			f.call()
		}
	}
}

// choose prefers a construct that works on the objects at hand, so that aliases build up.
func (f *function) choose(list []construct) construct {
	for {
		c, odds := pick(f.generator, list), 20
		if slices.ContainsFunc(c.needs, func(k *kind) bool { return len(f.visible(k)) == 0 }) {
			odds = 8
		} else if slices.ContainsFunc(c.needs, func(k *kind) bool { return k != text }) {
			odds = 100
		}
		if (!c.nests || f.depth < maxDepth) && f.chance(odds) {
			return c
		}
	}
}

// call calls a helper: one that has a caller already, or a new one.
func (f *function) call() {
	known := slices.DeleteFunc(slices.Clone(f.helpers), func(h helper) bool { return f.pkg != "app" && h.pkg != f.pkg })
	switch {
	case len(known) > 0 && f.chance(50):
		f.callHelper(pick(f.generator, known))
	case f.depth < maxDepth:
		h := f.newHelper()
		for range 1 + f.rand.IntN(2) {
			f.callHelper(h)
		}
	}
}

func (f *function) callHelper(h helper) {
	name := h.name
	if h.pkg != f.pkg {
		name = h.pkg + "." + name
	}
	var args []string
	for _, k := range h.params {
		if k == text {
			args = append(args, f.value())
		} else {
			args = append(args, f.variable(k).name)
		}
	}
	v := f.fresh(h.result)
	f.printf("%s := %s(%s)", v.name, name, strings.Join(args, ", "))
	f.declare(v)
	f.probe(v, "result of a helper")
}

func (f *function) newHelper() helper {
	h := helper{pkg: f.pkg, name: fmt.Sprintf("Help%dx%d", f.seed, f.number())}
	if f.pkg == "app" {
		h.pkg = pick(f.generator, []string{"left", "right"})
	}
	h.params = []*kind{text}
	for range f.rand.IntN(3) {
		h.params = append(h.params, pick(f.generator, f.scope).kind)
	}
	h.result = pick(f.generator, h.params)
	callee := &function{generator: f.generator, pkg: h.pkg, depth: f.depth + 1}
	var params []string
	for _, k := range h.params {
		v := f.fresh(k)
		callee.scope = append(callee.scope, v)
		params = append(params, v.name+" "+k.goType)
	}
	callee.printf("func %s(%s) (result %s) {", h.name, strings.Join(params, ", "), h.result.goType)
	if h.result != text { // an early return must not give nil
		callee.printf("result = %s", callee.variable(h.result).name)
	}
	callee.statements(1 + f.rand.IntN(3))
	callee.printf("return %s", callee.variable(h.result).name)
	callee.finish()
	f.helpers = append(f.helpers, h)
	return h
}
