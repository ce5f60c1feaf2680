package guard_test

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/guard"
)

func journalWith(t *testing.T, data []byte) string {
	name := filepath.Join(t.TempDir(), "my journal")
	check(os.WriteFile(name, data, 0o600))
	return name
}

func openGuard(t *testing.T, name string) *guard.RunGuard {
	journal := must(guard.OpenJournal(name))
	t.Cleanup(func() { journal.Close() })
	return &guard.RunGuard{Journal: journal, Logger: slog.New(slog.DiscardHandler)}
}

// taintedJournal returns a journal whose last line taints thread "t".
func taintedJournal(t *testing.T) []byte {
	name := filepath.Join(t.TempDir(), "journal")
	wantCalls(t, must(openGuard(t, name).Start("t", "r")), "ran", fetch)
	return must(os.ReadFile(name))
}

func TestJournalSurvivesARestart(t *testing.T) {
	data := taintedJournal(t)
	edited := append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n\r\n"))...)
	for _, data := range [][]byte{data, edited} {
		name := journalWith(t, data)
		for _, want := range []string{"reflected", "ran"} {
			g := openGuard(t, name)
			g.Mode = guard.Reflect
			run := must(g.Start("t", "next"))
			wantCalls(t, run, want, send)
			if taint := must(run.Taint()); len(taint) != 1 || taint[0].Call != fetch.ID {
				t.Errorf("taint = %v", taint)
			}
		}
		noPayload(t, string(must(os.ReadFile(name))))
	}
}

func TestJournalCutOffInMidWrite(t *testing.T) {
	data := taintedJournal(t)
	lastLine := bytes.LastIndexByte(data[:len(data)-1], '\n') + 1
	for end := range len(data) {
		name := journalWith(t, data[:end])
		for range 2 { // what is appended after the cut must be readable too
			g := openGuard(t, name)
			g.Lifetime = guard.ContentWindow
			if end > lastLine {
				run := must(g.Start("t", "next"))
				if end < len(data)-1 { // no call is known, so it cannot lapse
					run.SetWindow(nil, nil)
				}
				wantCalls(t, run, "blocked", send)
			}
			wantCalls(t, must(g.Start("new thread", "r")), "ran", send)
			check(g.Journal.Close())
		}
	}
}

func TestJournalRefusesOtherFiles(t *testing.T) {
	for data, want := range map[string]string{
		"notes":                   "not a journal",
		"{}\n":                    "not a journal",
		"{\"guard_journal\":2}\n": "format version 2",
	} {
		name := journalWith(t, []byte(data))
		if _, err := guard.OpenJournal(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
		if got := string(must(os.ReadFile(name))); got != data {
			t.Errorf("%q was changed to %q", data, got)
		}
	}
}

func TestBrokenJournalDenies(t *testing.T) {
	for how, breakIt := range map[string]func(name string, g *guard.RunGuard){
		"closed":        func(_ string, g *guard.RunGuard) { check(g.Journal.Close()) },
		"truncated":     func(name string, _ *guard.RunGuard) { check(os.Truncate(name, 0)) },
		"second writer": func(name string, _ *guard.RunGuard) { must(openGuard(t, name).Start("t", "other")) },
	} {
		t.Run(how, func(t *testing.T) {
			name := journalWith(t, nil)
			g := openGuard(t, name)
			run := must(g.Start("t", "r"))
			breakIt(name, g)
			wantCalls(t, run, "failed withheld", send, fetch)
			if _, err := g.Start("t", "next"); err == nil {
				t.Error("a run started")
			}
		})
	}
}
