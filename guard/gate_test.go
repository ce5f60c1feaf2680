package guard_test

import (
	"context"
	"errors"
	"io"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/taintvet/taintvet/guard"
)

func TestConfirm(t *testing.T) {
	late := guard.PrompterFunc(func(ctx context.Context, _ *guard.Request) (guard.Answer, error) {
		<-ctx.Done()
		return guard.Approved, nil
	})
	for name, test := range map[string]struct {
		prompter guard.Prompter
		timeout  time.Duration
		cancel   bool
		outcome  string
		reason   guard.Reason
	}{
		"approved":          {prompter: answering(guard.Approved, nil), outcome: "approved"},
		"trusted":           {prompter: answering(guard.Trusted, nil), outcome: "trusted"},
		"refused":           {prompter: answering(guard.Denied, nil), outcome: "denied", reason: guard.Refused},
		"unknown answer":    {prompter: answering(7, nil), outcome: "denied", reason: guard.Refused},
		"yes with an error": {prompter: answering(guard.Approved, errors.New(payload)), outcome: "denied", reason: guard.PrompterFailed},
		"yes too late":      {prompter: late, timeout: time.Millisecond, outcome: "denied", reason: guard.TimedOut},
		"canceled":          {prompter: answering(guard.Approved, nil), cancel: true, outcome: "denied", reason: guard.Canceled},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if test.cancel {
				cancel()
			}
			var log strings.Builder
			v := secret()
			got, err := guard.ConfirmValue(ctx, &guard.Gate{Prompter: test.prompter, Audit: &log, Timeout: test.timeout}, "run", v)
			wantOutcome(t, err, test.reason)
			if (got == payload) != (test.reason == "") {
				t.Errorf("value = %q with error %v", got, err)
			}
			records := auditRecords(t, log.String())
			if len(records) != 1 || records[0].Outcome != test.outcome || records[0].Reason != string(test.reason) ||
				!slices.Equal(records[0].Sources, []guard.Source{{Kind: guard.MCP, Origin: origin.String(), AuditID: v.ID()}}) {
				t.Errorf("audit log: %s", &log)
			}
		})
	}
}

type redacted string

func (redacted) String() string { return "***" }

func TestConfirmShowsAllOrRejects(t *testing.T) {
	text := "rm"
	type cycle struct{ Left, Right *cycle }
	loop := &cycle{}
	loop.Left, loop.Right = loop, loop
	type embedding struct {
		guard.Tainted[string]
		Dir string
	}
	for _, test := range []struct {
		arg  any
		want string // empty if it cannot be shown
	}{
		{"a\u202e\ufe0f\u3164\xff\\", `1="a\u202e\ufe0f\u3164\xff\\"`},
		{[]byte("a"), `1="a"`},
		{redacted("rm"), `1="rm"`},
		{[]any{1, uint(2), 0.5, true, nil}, `1[0]=1 1[1]=2 1[2]=0.5 1[3]=true 1[4]=nil`},
		{map[string]*string{"b\n": &text, "a": nil}, `1["a"]=nil 1["b\n"]="rm"`},
		{struct{ DryRun bool }{}, `1.DryRun=false`},
		{guard.Taint([]string{"rm"}, origin), `1[0]="rm"`},
		{embedding{guard.Taint("rm", origin), "/"}, `1.Tainted="rm" 1.Dir="/"`},
		{must(url.Parse("https://u:p@h/?q")), `1="https://u:p@h/?q"`},
		{time.Unix(0, 0).UTC(), `1="1970-01-01T00:00:00Z"`},
		{exec.CommandContext(t.Context(), "./rm"), `1.Path="./rm" 1.Args[0]="./rm" 1.Dir="" 1.Env=empty 1.Stdin=nil`},
		{&exec.Cmd{Stdin: strings.NewReader(payload)}, ""},
		{struct{ hidden string }{payload}, ""},
		{map[bool]string{true: payload}, ""},
		{func() {}, ""},
		{loop, ""},
	} {
		var shown []string
		err := quietGate(guard.PrompterFunc(func(_ context.Context, req *guard.Request) (guard.Answer, error) {
			for _, arg := range req.Args {
				shown = append(shown, arg.Name+"="+arg.Text)
			}
			return guard.Approved, nil
		})).Confirm(t.Context(), "run", test.arg)
		if got := strings.Join(shown, " "); got != test.want {
			t.Errorf("%T: shown %s, want %s", test.arg, got, test.want)
		}
		if test.want == "" {
			wantOutcome(t, err, guard.NotShowable)
		}
	}
}

// limitedWriter takes room bytes, then returns err.
type limitedWriter struct {
	strings.Builder
	room int
	err  error
}

func (w *limitedWriter) Write(p []byte) (int, error) {
	n, _ := w.Builder.Write(p[:min(len(p), w.room)])
	if w.room -= n; n < len(p) {
		return n, w.err
	}
	return n, nil
}

func TestEveryWayOutNeedsTheAuditLog(t *testing.T) {
	root := must(os.OpenRoot(t.TempDir()))
	defer root.Close()
	link := guard.Taint("https://example.com/"+payload, origin)
	for name, way := range map[string]func(*guard.Gate) (string, error){
		"ConfirmValue": func(g *guard.Gate) (string, error) { return guard.ConfirmValue(t.Context(), g, "run", secret()) },
		"Expose":       func(g *guard.Gate) (string, error) { return guard.Expose(g, secret(), "test") },
		"ConfinePath":  func(g *guard.Gate) (string, error) { return guard.ConfinePath(g, root, secret()) },
		"AllowURL":     func(g *guard.Gate) (string, error) { return guard.AllowURL(g, link, "example.com") },
		"QuoteShell":   func(g *guard.Gate) (string, error) { return guard.QuoteShell(g, payload) },
		"OneOf":        func(g *guard.Gate) (string, error) { return guard.OneOf(g, secret(), payload) },
	} {
		for _, failure := range []error{io.ErrClosedPipe, nil} { // nil: a silent short write
			log := &limitedWriter{room: 10, err: failure}
			g := &guard.Gate{Prompter: answering(guard.Approved, nil), Audit: log}
			if got, err := way(g); got != "" || !errors.Is(err, guard.AuditFailed) {
				t.Errorf("%s with a full log = %q, %v", name, got, err)
			}
			log.room = 1 << 20
			if got, err := way(g); !strings.Contains(got, payload) || err != nil {
				t.Errorf("%s with room = %q, %v", name, got, err)
			}
			if _, rest, _ := strings.Cut(log.String(), "\n"); len(auditRecords(t, rest)) != 1 {
				t.Errorf("%s: want one record after the fragment: %s", name, log)
			}
		}
	}
}

func TestExposeNeedsAReason(t *testing.T) {
	if got, err := guard.Expose(quietGate(nil), secret(), " "); got != "" || err == nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestConcurrentAudit(t *testing.T) {
	var log strings.Builder
	g := &guard.Gate{Prompter: answering(guard.Approved, nil), Audit: &log}
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() { wantOutcome(t, g.Confirm(t.Context(), "run", payload), "") })
	}
	wg.Wait()
	if n := len(auditRecords(t, log.String())); n != 20 {
		t.Errorf("%d records, want 20", n)
	}
}
