package flow

import (
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A Node is a piece of data. Node 0 is none.
type Node int32

type node struct {
	Key
	edges []Edge
	built bool
}

// A Key says what a node is.
type Key struct {
	Kind Kind
	// In is the instance's ID, which shared memory lacks.
	In int32
	// At is an instruction, a block or the index of a result, as Kind says.
	At   link.Value
	Path Path
	Cell pointsto.Cell
	// Via is, for memory, the pointer through which it is read, or None. For
	// Deep it is the place of the read.
	Via link.Value
}

// A Kind tells nodes apart.
type Kind uint8

// The kinds of node.
const (
	Value      Kind = iota // a part of the value At
	Deep                   // the value At, and all that it refers to, or what a path leads to through its pointers
	Stored                 // a part of what the Store At writes
	Returned               // a part of the instance's result At
	After                  // memory, just after the instruction At
	Join                   // memory, at the start of the block At
	Entry                  // memory, when the instance starts
	Exit                   // memory, when it returns
	Shared                 // memory, at any time, but for the stores of the instance In
	SharedSet              // the same, for each of the set of cells At
	Bundle                 // some of the shared memory that a set or its refs lead to
	SharedDeep             // shared memory, and all that it refers to
	SharedRefs             // only what it refers to
	Control                // whether the block At runs
	Choice                 // whether it runs, once the instance does
)

// IsMemory reports whether the node is one cell, at a place in an instance.
func (k Kind) IsMemory() bool { return k >= After && k <= Exit }

const noInstance = -1

// Key returns what a node is.
func (g *Graph) Key(n Node) Key { return g.nodes.At(n).Key }

// Instance returns the instance that a node is in, or nil for shared memory.
func (g *Graph) Instance(n Node) *pointsto.Instance {
	if k := &g.nodes.At(n).Key; k.Kind < Shared || k.Kind > SharedRefs {
		return g.Instances[k.In]
	}
	return nil
}

// IsCoarse reports whether a node is in code, or in memory, that was too large for calling contexts.
func (g *Graph) IsCoarse(n Node) bool {
	if in := g.Instance(n); in != nil {
		return in.Coarse()
	}
	return g.Coarse() || g.nodes.At(n).Cell != 0 && g.Object(g.nodes.At(n).Cell).Coarse
}

// Instr returns the instruction that yields or stores a node, or nil.
func (g *Graph) Instr(n Node) *link.Instr {
	if k := &g.nodes.At(n).Key; k.Kind == Value || k.Kind == Stored {
		return &g.Instances[k.In].Func.Instrs[k.At]
	}
	return nil
}

func (g *Graph) node(k Key) Node {
	if k.Path = g.afford(k.Path); k.Path != 0 && (k.Kind == Value || k.Kind == Returned) && g.takesWhole(g.Instances[k.In]) {
		k.Path = 0
	}
	if k.Kind == Value && k.Path == 0 { // most nodes, and those of an instance are asked for together
		if g.values[k.In] == nil {
			g.values[k.In] = make([]Node, len(g.Instances[k.In].Func.Instrs))
		}
		if g.values[k.In][k.At] == 0 {
			g.values[k.In][k.At] = g.nodes.Add(node{Key: k})
		}
		return g.values[k.In][k.At]
	}
	hash := roomy.HashOf(int32(k.Kind), k.In, int32(k.At), int32(k.Path), int32(k.Cell), int32(k.Via))
	n := g.ids.Find(hash, func(n Node) bool { return g.nodes.At(n).Key == k })
	if n == 0 {
		n = g.nodes.Add(node{Key: k})
		if g.ids.Add(hash, n); k.Kind.IsMemory() {
			g.memos[g.Object(k.Cell).Cell()].versions++
		}
	}
	return n
}

// mostParts bounds how often parts of values are asked for in one package of a dependency.
const mostParts = 20_000

// takesWhole counts such a question, and reports whether it is one too many.
func (g *Graph) takesWhole(in *pointsto.Instance) bool {
	pkg := in.Func.Pkg
	if pkg == nil || pkg.Own || in.Func.IsGeneric() {
		return false
	}
	g.partsAsked[pkg]++
	return g.partsAsked[pkg] > mostParts
}

// ValueOf returns the node of a part of a value.
func (g *Graph) ValueOf(in *pointsto.Instance, v link.Value, path Path) Node {
	return g.node(Key{Kind: Value, In: in.ID, At: v, Path: path})
}

// DeepOf returns the node of a value and of all that it refers to at a place.
func (g *Graph) DeepOf(in *pointsto.Instance, v, at link.Value) Node { return g.deepOf(in, v, at, 0) }

func (g *Graph) deepOf(in *pointsto.Instance, v, at link.Value, path Path) Node {
	if kind := in.Func.Instrs[v].Type.Kind; kind == ir.Bool || kind == ir.Number || kind == ir.Char {
		path = 0
	}
	if len(g.PointsTo(in, v)) == 0 {
		return g.ValueOf(in, v, path)
	}
	return g.node(Key{Kind: Deep, In: in.ID, At: v, Via: at, Path: path})
}

// PutFor returns what is stored at a place, as far as it makes a node that is read back.
// The node keeps the place even where that does not matter.
func (g *Graph) PutFor(read Node, in *pointsto.Instance, v, at link.Value) Node {
	return g.node(Key{Kind: Deep, In: in.ID, At: v, Via: at, Path: g.restIn(g.Key(read).Path)})
}

// Place returns where in its instance a node is made or read.
func (g *Graph) Place(n Node) link.Value {
	switch k := g.Key(n); k.Kind {
	case Value, Stored, After:
		return k.At
	case Deep:
		return k.Via
	case Join, Control, Choice:
		return g.Instances[k.In].Func.Start(int32(k.At))
	}
	return 0
}
