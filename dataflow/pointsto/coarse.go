package pointsto

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// overflow is the value of the panic that abandons a solution.
type overflow struct{}

// tooLarge says what to do about a program that is too large even for coarse analysis, given what was blamed first.
func tooLarge(first blame) error {
	if len(first.repositories) == 0 {
		return errors.New("the pointers of this program are too many to follow in one run; name fewer packages, such as one command at a time")
	}
	return fmt.Errorf("the pointers of %s are too many to follow; describe the functions that you call there under flows and sinks in the config, and their bodies are not read",
		strings.Join(first.repositories, ", "))
}

// spend counts applications of a use to a cell. Most agents take about twenty
// for each set, and a server with hundreds of generic tools a hundred million in all.
func (g *Graph) spend(steps int) {
	limit := 250_000_000 + 40*int(g.sets.Len())
	if g.all {
		limit += 640 * int(g.sets.Len())
	}
	// A dependency is not worth as long a wait.
	const patience = 25_000_000
	g.steps += steps
	if g.steps > limit || g.steps > patience && g.steps-steps <= patience && !g.all && !g.culprits().all {
		panic(overflow{})
	}
}

// A blame says which code is analysed coarsely: all, or that of some repositories.
type blame struct {
	all          bool
	repositories []string
}

// A home is a body of coarse code with pools of its own, so that two dependencies are not joined. It is 0 for other code.
type home uint8

func repositoryOf(p *link.Package) string {
	elements := strings.SplitN(p.Path, "/", 4)
	return path.Join(elements[:min(len(elements), 3)]...)
}

func (b blame) homeOf(f *link.Func) home {
	switch {
	case b.all:
		return 1
	case len(b.repositories) == 0 || f.Pkg == nil || f.Pkg.Own:
		return 0
	}
	return home(slices.Index(b.repositories, repositoryOf(f.Pkg)) + 1)
}

// Coarse reports whether all of the program was too large for calling contexts.
func (g *Graph) Coarse() bool { return g.all }

// Coarse reports whether an instance is in code that is too large for calling contexts.
func (in *Instance) Coarse() bool { return in.home != 0 }

// culprits blames the dependencies that hold most of the cells in the sets of
// an abandoned solution. If there are none, or that did not help, it blames all.
func (g *Graph) culprits() blame {
	held, total := map[string]int{}, 0
	for _, in := range g.Instances {
		cells := 0
		for id := in.sets; id < in.results; id++ {
			cells += len(g.sets.At(id).cells)
		}
		if in.Func.Pkg != nil {
			if total += cells; !in.Func.Pkg.Own {
				held[repositoryOf(in.Func.Pkg)] += cells
			}
		}
	}
	var repositories []string
	blamed := 0
	for name, cells := range held {
		if cells > total/10 {
			repositories, blamed = append(repositories, name), blamed+cells
		}
	}
	slices.Sort(repositories)
	return blame{blamed <= total/2 || len(g.repositories) > 0, repositories}
}

type pool struct {
	kind ObjectKind
	home home
	typ  *link.Type
}

// pooled returns the object that stands for all the ones that an
// instruction could make, or 0 if it gets its own.
func (g *Graph) pooled(in *Instance, kind ObjectKind, instr *link.Instr) Cell {
	key := pool{kind, in.home, instr.Type}
	switch {
	case !in.Coarse() || kind == Closure:
		return 0
	case kind == Box:
		key.typ = instr.Of
	case kind == Opaque && (instr.Op != ir.Derive || len(instr.Args) > 0 && !instr.Type.Elem.Refers() && instr.Type.Kind == ir.Slice || instr.Type == link.Any):
		return 0
	case kind == Allocated && (instr.Flags&ir.Local != 0 || !instr.Type.Elem.Refers() || instr.Type.Elem.Flags&ir.Named == 0 && instr.Type.Kind == ir.Pointer):
		return 0 // pooling text, or variables, would mix data for little gain
	}
	return g.pool(key)
}

func (g *Graph) pool(key pool) Cell {
	if g.pools[key] == 0 {
		if g.pools[key] = g.object(Object{Kind: key.kind, Type: key.typ, Coarse: true, home: key.home}); key.kind == Box {
			g.Object(g.pools[key]).value = g.newSet()
		}
	}
	return g.pools[key]
}

// lend returns the pooled opaque object of a type, which now holds the data of another too.
func (g *Graph) lend(from *Object, t *link.Type) Cell {
	shared := g.pool(pool{Opaque, from.home, t})
	if to := g.Object(shared); from != to && !g.lent[[2]*Object{from, to}] {
		m := g.mix(to)
		g.lent[[2]*Object{from, to}], m.lenders = true, append(m.lenders, from)
	}
	return shared
}

// retyped returns the cell that stands for c in a value of type t, or 0 if such
// a value cannot refer to it. An opaque object could be of any type, and would
// otherwise join all that it meets.
func (g *Graph) retyped(c Cell, t *link.Type) Cell {
	o, holds := g.Object(c), g.Holds(c)
	fits := true
	switch {
	case c == Unknown:
	case o.Kind == Opaque && (o.In != nil || c == o.cells[0]):
		return g.lend(o, t)
	case t.Kind == ir.Interface:
		fits = o.Kind == Box || c == o.cells[0] && o.Type.Inert
	case t.Kind == ir.Signature:
		fits = o.Kind == Closure
	case o.Kind == Box || o.Kind == Closure:
		fits = false
	case holds == nil || holds == link.Any:
	case t.Kind == ir.Pointer:
		fits = holds.Fits(t.Elem) && (holds.Kind == t.Elem.Kind || t.Elem.Kind == ir.Array || t.Elem == link.Any)
	default:
		fits = holds.Kind != ir.Struct && holds.Elem.Base().Fits(t.Elem.Base())
	}
	if !fits {
		return 0
	}
	return c
}
