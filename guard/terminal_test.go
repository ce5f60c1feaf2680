package guard_test

import (
	"os"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/guard"
)

func TestHeadless(t *testing.T) {
	null := must(os.OpenFile(os.DevNull, os.O_RDWR, 0))
	defer null.Close()
	pipe, w, err := os.Pipe()
	check(err)
	defer pipe.Close()
	must(w.WriteString("y\n")) // a pipe is not a person
	w.Close()

	mcp := []guard.Kind{guard.MCP}
	for name, test := range map[string]struct {
		trust []guard.Kind
		args  []any
		want  guard.Reason
	}{
		"nothing trusted": {nil, []any{secret()}, guard.NoTerminal},
		"trusted":         {mcp, []any{secret()}, ""},
		"mixed origins":   {mcp, []any{guard.Concat(secret(), guard.Taint("x", guard.FromExternal("mail")))}, guard.NoTerminal},
		"plain argument":  {mcp, []any{secret(), "x"}, guard.NoTerminal},
		"plain map key":   {mcp, []any{map[string]any{"x": secret()}}, guard.NoTerminal},
		"no arguments":    {mcp, nil, guard.NoTerminal},
		"plain, trusted":  {[]guard.Kind{guard.Unknown}, []any{"x"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			for _, in := range []*os.File{null, pipe} {
				var log strings.Builder
				g := &guard.Gate{Prompter: &guard.Terminal{In: in, Out: null, Trust: test.trust}, Audit: &log}
				wantOutcome(t, g.Confirm(t.Context(), "run", test.args...), test.want)
				if got := auditRecords(t, log.String())[0].Outcome; (got == "trusted") != (test.want == "") {
					t.Errorf("audited as %s", got)
				}
			}
		})
	}
}
