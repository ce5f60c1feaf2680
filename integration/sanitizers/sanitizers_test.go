//go:build unix

// Package sanitizers tests what the catalogue claims of checks outside the
// standard library, against the functions themselves.
package sanitizers

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"al.essio.dev/pkg/shellescape"
	securejoin "github.com/cyphar/filepath-securejoin"
	"github.com/google/uuid"
	"github.com/kballard/go-shellquote"
	"mvdan.cc/sh/v3/syntax"

	"github.com/taintvet/taintvet/guard"
)

var gate = &guard.Gate{Audit: io.Discard}

func generate(parts ...string) []string {
	random := rand.New(rand.NewPCG(1, 2))
	all := make([]string, 2000)
	for i := range all {
		for range random.IntN(7) {
			all[i] += parts[random.IntN(len(parts))]
		}
	}
	return all
}

// A check returns the value that the program would go on to use.
type check func(string) (string, error)

// passing maps each input that the check accepts to its result.
func passing(t *testing.T, name string, c check, inputs []string) map[string]string {
	t.Helper()
	values := map[string]string{}
	for _, s := range inputs {
		if value, err := c(s); err == nil {
			values[s] = value
		}
	}
	if len(values) == 0 {
		t.Fatalf("%s: nothing passes, so nothing is tested", name)
	}
	return values
}

func shell(t *testing.T, script string) (string, error) {
	sh := exec.Command("sh")
	sh.Dir, sh.Stdin = t.TempDir(), strings.NewReader(script)
	out, err := sh.Output()
	return string(out), err
}

func TestShellSeesOneWord(t *testing.T) {
	inputs := generate("a", " ", "\t", "\n", "'", `"`, `\`, "$", "$a", "`", "(", ")", ";", "&", "|", "*", "?", "~", "!", "=", "-", "é", "#", "<", "{", "}")
	for name, quote := range map[string]check{
		"Quote":        func(s string) (string, error) { return shellescape.Quote(s), nil },
		"QuoteCommand": func(s string) (string, error) { return shellescape.QuoteCommand([]string{s}), nil },
		"syntax":       func(s string) (string, error) { return syntax.Quote(s, syntax.LangPOSIX) },
		"guard":        func(s string) (string, error) { return guard.QuoteShell(gate, s) },
		"shellquote": func(s string) (string, error) {
			if strings.HasPrefix(s, "#") {
				return "", errors.ErrUnsupported // see TestShellquoteLeavesAComment
			}
			return shellquote.Join(s), nil
		},
	} {
		var script, want strings.Builder
		for s, word := range passing(t, name, quote, inputs) {
			script.WriteString("printf '<%s>' " + word + " end\n")
			want.WriteString("<" + s + "><end>")
		}
		if got, err := shell(t, script.String()); err != nil || got != want.String() {
			t.Errorf("%s: the shell does not see each value as one word (%v)", name, err)
		}
	}
}

func TestShellquoteLeavesAComment(t *testing.T) {
	if got, err := shell(t, "printf '<%s>' start "+shellquote.Join("#a")+" end"); err != nil || got != "<start>" {
		t.Errorf("got %q, %v; the risk in docs/sanitizers.md may be gone", got, err)
	}
}

func TestPathStaysUnderRoot(t *testing.T) {
	outer, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	root := filepath.Join(outer, "root")
	if err := errors.Join(os.Mkdir(root, 0o700), os.Symlink(outer, filepath.Join(root, "link"))); err != nil {
		t.Fatal(err)
	}
	opened, err := os.OpenRoot(root)
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Close()
	inputs := generate("a", "link", "..", ".", "/", "/", `\`, root)
	for name, confine := range map[string]check{
		"SecureJoin":    func(s string) (string, error) { return securejoin.SecureJoin(root, s) },
		"SecureJoinVFS": func(s string) (string, error) { return securejoin.SecureJoinVFS(root, s, nil) },
		"ConfinePath":   func(s string) (string, error) { return guard.ConfinePath(gate, opened, s) },
	} {
		for s, path := range passing(t, name, confine, inputs) {
			if !strings.HasPrefix(resolve(path)+"/", root+"/") {
				t.Fatalf("%s: %q gives %s", name, s, path)
			}
		}
	}
}

// resolve follows the links in as much of a path as exists.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return filepath.Join(resolve(filepath.Dir(path)), filepath.Base(path))
}

func TestAllowURLKeepsTheHost(t *testing.T) {
	inputs := generate("h.test", "h.test", "H.TEST", "other.test", ".", "/", `\`, "@", ":", ":443", ":80", "?", "#", "%2f", " ", "[", "]")
	allow := func(s string) (string, error) { return guard.AllowURL(gate, "https://"+s, "h.test") }
	for s, link := range passing(t, "AllowURL", allow, inputs) {
		u, err := url.Parse(link)
		if err != nil || u.Scheme != "https" || u.User != nil || strings.TrimSuffix(strings.ToLower(u.Host), ":443") != "h.test" {
			t.Fatalf("%q gives %q (%v)", s, link, err)
		}
	}
}

func TestOneOfReturnsAListedValue(t *testing.T) {
	oneOf := func(s string) (string, error) { return guard.OneOf(gate, s, "get", "list") }
	for s, value := range passing(t, "OneOf", oneOf, generate("get", "list", "GET", " ", "\n", "\x00")) {
		if value != s || s != "get" && s != "list" {
			t.Fatalf("%q gives %q", s, value)
		}
	}
}

func TestValidUUIDIsOneElement(t *testing.T) {
	id := uuid.Max.String()
	if err := uuid.Validate(id); err != nil {
		t.Fatal(err)
	}
	for _, s := range generate("{", "}", "/", `\`, ".", "urn:uuid:") {
		for _, text := range []string{s + id, id + s, s + id + s, "{" + id + s} {
			if uuid.Validate(text) == nil && strings.ContainsAny(text, `/\.`) {
				t.Fatalf("%q is valid", text)
			}
		}
	}
}

func TestUUIDPrintsAsHex(t *testing.T) {
	plain := regexp.MustCompile(`^(urn:uuid:)?[0-9a-f]+(-[0-9a-f]+){4}$`)
	for _, s := range generate("a", "../", "'", `"`, ";", " ", "\n", "-", "\x00", "\xff") {
		var raw uuid.UUID
		copy(raw[:], s)
		// Parse does not look at the two bytes that stand for braces.
		parsed, _ := uuid.Parse((s + "{")[:1] + raw.String() + "'")
		for _, text := range []string{raw.String(), raw.URN(), parsed.String(), parsed.URN()} {
			if !plain.MatchString(text) {
				t.Fatalf("%q gives %q", s, text)
			}
		}
	}
}
