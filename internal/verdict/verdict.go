// Package verdict decides which findings block. Every driver asks it, so that they agree.
package verdict

import (
	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/excerpt"
	"github.com/taintvet/taintvet/internal/finding"
)

// Judged is a finding with its verdict.
type Judged struct {
	finding.Finding
	Blocks bool
	Age    Age
	// Fresh holds the new entries of a sink that other entries reached before.
	Fresh []finding.Source
}

// Age says whether a finding was known before. Only a new one can block.
type Age uint8

// The ages.
const (
	New       Age = iota
	Baselined     // the baseline holds every flow
	Inherited     // the merge base had those that the baseline does not hold
)

// Judge applies the config and the baseline, which may be nil, and keeps the order.
func Judge(cfg *config.Config, accepted *baseline.Baseline, findings []finding.Finding) []Judged {
	return JudgeSince(cfg, accepted, nil, findings)
}

// JudgeSince is like Judge, and also lets pass the flows of a merge base.
func JudgeSince(cfg *config.Config, accepted, base *baseline.Baseline, findings []finding.Finding) []Judged {
	var code excerpt.Files
	flows, allNew := map[baseline.Flow]int{}, accepted.Len()+base.Len() == 0
	list := make([]Judged, len(findings))
	for i, f := range findings {
		if allNew { // which spares parsing its file
			list[i] = Judged{Finding: f, Blocks: cfg.Blocks(f.Rule, f.Severity)}
			continue
		}
		j := Judged{Finding: f, Age: Baselined}
		arrivals := baseline.Arrivals(baseline.SiteOf(f, &code), f.Sources)
		for _, a := range arrivals {
			flows[a.Flow]++
			switch nth := flows[a.Flow]; {
			case nth <= accepted.Count(a.Flow):
			case nth <= base.Count(a.Flow):
				j.Age = Inherited
			default:
				j.Fresh = append(j.Fresh, a.From)
			}
		}
		if len(j.Fresh) > 0 {
			j.Age, j.Blocks = New, cfg.Blocks(f.Rule, f.Severity)
		}
		if len(j.Fresh) == len(arrivals) {
			j.Fresh = nil
		}
		list[i] = j
	}
	return list
}
