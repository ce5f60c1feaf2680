package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

type counts struct {
	sinks, reached, reported, unconfirmed int
	// earliest counts the programs whose first unconfirmed report is here. Later
	// ones often only inherit from it, so this is the better guide to the cause.
	earliest int
}

// A tally compares the runs with the findings.
type tally struct {
	programs            int
	all                 counts
	byConstruct         map[string]*counts
	misses, unconfirmed []string
}

func (t *tally) add(m *module, programs []*program, reached, reported map[site]bool) {
	if t.byConstruct == nil {
		t.byConstruct = map[string]*counts{}
	}
	lines := map[site]line{}
	for l, s := range m.sites {
		lines[s] = l
	}
	for _, p := range programs {
		t.programs++
		exact := true
		for i, label := range p.sinks {
			s := site{p.seed, i}
			missed, unconfirmed := reached[s] && !reported[s], reported[s] && !reached[s]
			if t.byConstruct[label] == nil {
				t.byConstruct[label] = new(counts)
			}
			for _, c := range []*counts{&t.all, t.byConstruct[label]} {
				c.sinks++
				c.reached += one(reached[s])
				c.reported += one(reported[s])
				c.unconfirmed += one(unconfirmed)
				c.earliest += one(unconfirmed && exact)
			}
			where := fmt.Sprintf("%s:%d (seed %d, %s)", filepath.Join(m.dir, lines[s].file), lines[s].number, p.seed, label)
			if missed {
				t.misses = append(t.misses, where)
			}
			if unconfirmed {
				t.unconfirmed, exact = append(t.unconfirmed, where), false
			}
		}
	}
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (t *tally) summary() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d programs, %d sinks, %d reached, %d missed; %d reports, %d unconfirmed (%.1f%%)\n",
		t.programs, t.all.sinks, t.all.reached, len(t.misses), t.all.reported, t.all.unconfirmed,
		100*float64(t.all.unconfirmed)/float64(max(t.all.reported, 1)))
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "construct\treports\tunconfirmed\tfirst in its program")
	for _, label := range slices.SortedFunc(maps.Keys(t.byConstruct), func(a, b string) int {
		return cmp.Or(t.byConstruct[b].earliest-t.byConstruct[a].earliest, cmp.Compare(a, b))
	}) {
		if c := t.byConstruct[label]; c.unconfirmed > 0 {
			fmt.Fprintf(w, "%s\t%d\t%d\t%d\n", label, c.reported, c.unconfirmed, c.earliest)
		}
	}
	w.Flush()
	return b.String()
}
