package guard_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/guard"
)

// wantClean checks a sanitizer's result. An empty want means a refusal.
func wantClean(t *testing.T, input, want string, sanitize func(string) (string, error)) {
	t.Helper()
	got, err := sanitize(input)
	if _, refused := errors.AsType[*guard.SanitizeError](err); got != want || refused != (want == "") {
		t.Errorf("%q: got %q, %v; want %q", input, got, err, want)
	}
	noPayload(t, err)
}

func TestConfinePath(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my root")
	check(os.MkdirAll(filepath.Join(dir, "sub"), 0o700))
	for link, target := range map[string]string{"in": "sub", "up": "..", "abs": filepath.Dir(dir), "dangling": "../new", "loop": "loop"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	root := must(os.OpenRoot(dir))
	defer root.Close()
	confine := func(name string) (string, error) { return guard.ConfinePath(quietGate(nil), root, name) }

	for name, want := range map[string]string{".": ".", "a": "a", "new/dir/a": "new/dir/a", "in/a": "in/a", "up/../a": "a", dir + "/sub/a": "sub/a"} {
		wantClean(t, name, filepath.Join(dir, want), confine)
	}
	for _, name := range []string{"", "..", "../" + payload, "sub/../../a", "/a", dir + "2/a", "up", "up/" + payload, "abs/a", "dangling", "missing/../up/a", "loop", "a\x00"} {
		wantClean(t, name, "", confine)
	}
	check(os.Rename(dir, dir+" moved"))
	check(os.Mkdir(dir, 0o700))
	wantClean(t, "a", "", confine)
}

func TestAllowURL(t *testing.T) {
	allow := func(raw string) (string, error) {
		return guard.AllowURL(quietGate(nil), raw, "ok.example", "api.example:8443", "[2001:db8::1]", "")
	}
	for _, raw := range []string{"https://ok.example/a?b=c", "http://OK.example", "https://ok.example:443/", "https://api.example:8443/", "https://[2001:db8::1]/"} {
		wantClean(t, raw, raw, allow)
	}
	for _, raw := range []string{
		"", "ok.example", "//ok.example", "https:ok.example", "https:///ok.example", "https://:443/", "file://ok.example/a",
		"https://ok.example.other.example/", "https://notok.example/", "https://sub.ok.example/", "https://o\u212a.example/",
		"https://ok.example@other.example/", "https://u@ok.example/", `https://other.example\@ok.example/`, "https://other.example#ok.example",
		"https://ok.example:22/", "http://ok.example:443/", "https://api.example/", "https://ok.example/%" + payload,
	} {
		wantClean(t, raw, "", allow)
	}
}

func TestQuoteShellAgainstAShell(t *testing.T) {
	quote := func(word string) (string, error) { return guard.QuoteShell(quietGate(nil), word) }
	wantClean(t, "--"+payload, "", quote)
	wantClean(t, "a\x00", "", quote)

	sh, err := exec.LookPath("sh")
	if err != nil {
		t.Skip(err)
	}
	const alphabet = "'\"\\`$(){};&|*?~#! \t\nZ\xff"
	random := rand.New(rand.NewPCG(1, 2))
	line, want := `printf '%s\0'`, ""
	for range 300 {
		word := make([]byte, random.IntN(8))
		for i := range word {
			word[i] = alphabet[random.IntN(len(alphabet))]
		}
		line += " " + must(quote(string(word)))
		want += string(word) + "\x00"
	}
	if got := string(must(exec.Command(sh, "-c", line).Output())); got != want {
		t.Errorf("the shell saw %q, want %q", got, want)
	}
}

func TestOneOf(t *testing.T) {
	for value, want := range map[string]string{"log": "log", "LOG": "", "log ": "", "": "", payload: ""} {
		wantClean(t, value, want, func(s string) (string, error) { return guard.OneOf(quietGate(nil), s, "status", "log") })
	}
}

func TestSanitizeHidesTheChecksError(t *testing.T) {
	var log strings.Builder
	_, err := guard.Sanitize(&guard.Gate{Audit: &log}, "number", secret(), strconv.Atoi)
	noPayload(t, err)
	if !errors.Is(err, strconv.ErrSyntax) {
		t.Errorf("got %v, want it to wrap the check's error", err)
	}
	if rec := auditRecords(t, log.String())[0]; rec.Event != "sanitize" || rec.Operation != "number" || rec.Outcome != "denied" {
		t.Errorf("audit log: %s", &log)
	}
}
