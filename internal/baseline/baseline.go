// Package baseline records the flows that a team has chosen to live with.
//
// A flow is one entry (a handler, or the function that holds a source) reaching
// one sink. It is named by functions and code, never by file or line, so it
// survives edits around it, and a new entry into an old sink is a new flow.
// Flows that have the same name are counted.
package baseline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/excerpt"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
)

// A Site names the sink of a finding.
type Site struct {
	Rule string `json:"rule"`
	// Func holds the sink, and is qualified by its package's path.
	Func string `json:"func"`
	Sink string `json:"sink"`
	Code string `json:"code"`
}

// A Flow names an entry that reaches a site. Protected-path has no entry.
type Flow struct {
	Site
	Source string `json:"source,omitempty"`
	Entry  string `json:"entry,omitempty"`
}

// Packages returns the paths of the packages that hold the flow's two ends.
func (f Flow) Packages() (sink, entry string) {
	return model.PackageOf(f.Func), model.PackageOf(cmp.Or(f.Entry, f.Func))
}

// SiteOf names the sink of f.
func SiteOf(f finding.Finding, code *excerpt.Files) Site {
	return Site{
		Rule: f.Rule.String(),
		Func: declared(f.Func),
		Sink: model.Unversioned(f.Sink),
		// JSON would replace bytes that are not UTF-8, and the flow would never match again.
		Code: strings.ToValidUTF8(code.Operation(f.Pos), "\ufffd"),
	}
}

// declared drops a closure's number, which changes when another is added before it.
func declared(function string) string {
	name, _, _ := strings.Cut(function, "$")
	return name
}

// An Arrival is a flow of a finding, with the first source behind it.
type Arrival struct {
	Flow
	From finding.Source
}

// Arrivals returns the flows into a site: one for each kind and entry.
func Arrivals(site Site, from []finding.Source) (list []Arrival) {
	if len(from) == 0 {
		return []Arrival{{Site: site}}
	}
	seen := map[finding.Source]bool{}
	for _, s := range from {
		if entry := (finding.Source{Kind: s.Kind, Entry: s.Entry}); !seen[entry] {
			seen[entry] = true
			list = append(list, Arrival{Flow{site, s.Kind.String(), declared(s.Entry)}, s})
		}
	}
	return list
}

// A Baseline is a multiset of flows. The nil Baseline is empty.
type Baseline struct {
	// File is where it was read from, if anywhere.
	File   string
	counts map[Flow]int
}

// Of returns the flows of the findings, whose files must still exist.
func Of(findings []finding.Finding) *Baseline {
	b := &Baseline{counts: map[Flow]int{}}
	var code excerpt.Files
	for _, f := range findings {
		for _, a := range Arrivals(SiteOf(f, &code), f.Sources) {
			b.counts[a.Flow]++
		}
	}
	return b
}

// Count returns how many times the baseline holds a flow.
func (b *Baseline) Count(f Flow) int {
	if b == nil {
		return 0
	}
	return b.counts[f]
}

// Flows returns the distinct flows, sorted.
func (b *Baseline) Flows() []Flow {
	if b == nil {
		return nil
	}
	return slices.SortedFunc(maps.Keys(b.counts), func(x, y Flow) int {
		return cmp.Or(
			cmp.Compare(x.Func, y.Func), cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Sink, y.Sink),
			cmp.Compare(x.Code, y.Code), cmp.Compare(x.Source, y.Source), cmp.Compare(x.Entry, y.Entry))
	})
}

// Len returns the number of flows, repeats included.
func (b *Baseline) Len() (n int) {
	if b == nil {
		return 0
	}
	for _, count := range b.counts {
		n += count
	}
	return n
}

// Minus returns what b holds beyond other.
func (b *Baseline) Minus(other *Baseline) *Baseline {
	return combine(b, other, func(_ Flow, mine, theirs int) int { return mine - theirs })
}

// Update returns b with the flows that a run has found in place of its own.
// It keeps those that the run could not have seen.
func (b *Baseline) Update(found *Baseline, visible func(Flow) bool) *Baseline {
	return combine(b, found, func(f Flow, old, now int) int {
		if visible(f) {
			return now
		}
		return max(old, now)
	})
}

// Prune is like Update, but adds nothing.
func (b *Baseline) Prune(found *Baseline, visible func(Flow) bool) *Baseline {
	return combine(b, b.Update(found, visible), func(_ Flow, old, now int) int { return min(old, now) })
}

func combine(x, y *Baseline, count func(f Flow, inX, inY int) int) *Baseline {
	b := &Baseline{counts: map[Flow]int{}}
	for _, f := range slices.Concat(x.Flows(), y.Flows()) {
		if n := count(f, x.Count(f), y.Count(f)); n > 0 {
			b.counts[f] = n
		}
	}
	return b
}
