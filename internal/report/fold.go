package report

import (
	"cmp"
	"slices"

	"github.com/taintvet/taintvet/internal/finding"
)

// minFold is the fewest findings that are folded under their cause.
const minFold = 3

// cause names the one thing that a finding may share with many, or is empty.
func (it item) cause() string {
	if name := loader(it.Finding); name != "" {
		return "the file that " + short(name) + " reads"
	}
	if len(it.Misses) > 0 {
		if m := it.Misses[0]; m.Kind == finding.Unapproved || m.Kind == finding.UnapprovedPrompt {
			return short(m.Func) + " is not approved"
		}
	}
	return ""
}

// fold returns the items in runs that share a cause: first those that stand
// alone, then the folds, smallest first.
func fold(items []item) (runs [][]item) {
	shared := map[string][]item{}
	for _, it := range items {
		shared[it.cause()] = append(shared[it.cause()], it)
	}
	done := map[string]bool{}
	for _, it := range items {
		switch cause := it.cause(); {
		case cause == "" || len(shared[cause]) < minFold:
			runs = append(runs, []item{it})
		case !done[cause]:
			done[cause] = true
			runs = append(runs, shared[cause])
		}
	}
	slices.SortStableFunc(runs, func(a, b []item) int { return cmp.Compare(len(a), len(b)) })
	return runs
}

// sections cuts sorted items where the standing or the severity changes.
func sections(items []item) (list [][]item) {
	for len(items) > 0 {
		end := slices.IndexFunc(items, func(it item) bool {
			return it.Standing != items[0].Standing || it.Severity != items[0].Severity
		})
		if end < 0 {
			end = len(items)
		}
		list, items = append(list, items[:end]), items[end:]
	}
	return list
}
