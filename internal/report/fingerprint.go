package report

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/excerpt"
	"github.com/taintvet/taintvet/internal/verdict"
)

// fingerprinted words some findings, and gives each a name for its sink and rule that survives what a baseline does.
func (w *wording) fingerprinted(findings []verdict.Judged) []item {
	var code excerpt.Files
	sites := map[baseline.Site]int{}
	return each(findings, func(j verdict.Judged) item {
		it, s := w.item(j), baseline.SiteOf(j.Finding, &code)
		sites[s]++
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %d", s.Rule, s.Func, s.Sink, s.Code, sites[s]))
		it.Fingerprint = hex.EncodeToString(sum[:16])
		return it
	})
}
