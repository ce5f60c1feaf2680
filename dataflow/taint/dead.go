package taint

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/sinks"
)

// A function is dead if the program has a command, and neither that nor another module can come to name it.
// It is analysed all the same (S5), but its flows can wait until it is wired up.

// needsDeadCode reports whether a site lies in a dead function, or each of its high flows starts in one.
func (s *solver) needsDeadCode(site *site, flows []reached) bool {
	if s.dead == nil {
		s.dead = s.findDead()
	}
	return s.dead[site.at.In.Func.Declared()] || !slices.ContainsFunc(flows, func(r reached) bool {
		return r.severity(r.kind) == sinks.High && !s.dead[r.entry.Entry]
	})
}

// findDead goes by names, since the call graph lacks the calls that a modelled library makes.
func (s *solver) findDead() map[string]bool {
	dead, bodies, methods := map[string]bool{}, map[string][]*ir.Func{}, map[string][]string{}
	if !s.HasCommand() {
		return dead
	}
	var work []string
	for _, p := range s.Own() {
		for _, fn := range p.Funcs {
			name := link.Declared(fn.Name)
			dead[name], bodies[name] = true, append(bodies[name], fn)
			if fn.Recv != 0 {
				methods[link.LastName(name)] = append(methods[link.LastName(name)], name)
			}
			if isEntryPoint(p, fn) {
				work = append(work, name)
			}
		}
	}
	for i := 0; i < len(work); i++ {
		if !dead[work[i]] {
			continue
		}
		delete(dead, work[i])
		for _, fn := range bodies[work[i]] {
			work = append(work, fn.Named...)
			for _, method := range fn.Invoked {
				work = append(work, methods[link.LastName(method)]...)
				delete(methods, link.LastName(method))
			}
		}
	}
	return dead
}

// isEntryPoint reports whether a function can run though the program does not name it. A library or reflection can call any exported method.
func isEntryPoint(p *link.Package, fn *ir.Func) bool {
	name := link.LastName(link.Declared(fn.Name))
	if !token.IsExported(name) {
		return name == "init" || name == "main"
	}
	return fn.Recv != 0 || !strings.Contains(p.Path+"/", "/internal/") || fn.Pos.File != 0 && strings.HasSuffix(p.Files[fn.Pos.File-1], "_test.go")
}
