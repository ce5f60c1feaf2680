//go:build unix

package sanitizers

import (
	"math/rand/v2"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
)

// These tests run each built-in check for real, on generated strings, and test
// what is claimed of those that pass.

const root = "/srv/work"

var inputs = func() []string {
	parts := []string{"a", "b", "x", "..", "..", ".", "/", "/", `\`, "-", "_", " ", "'", `"`, "$", "*", ";", "\n", "%", "%2f",
		"?", "#", "&", "@", ":", "=", "é", "\xff", ".txt", "7", root, "https://", "h.test"}
	random := rand.New(rand.NewPCG(1, 2))
	all := []string{"get", "list", "a-x", "ab"}
	for range 20000 {
		var s string
		for range random.IntN(6) {
			s += parts[random.IntN(len(parts))]
		}
		all = append(all, s)
	}
	slices.Sort(all)
	return slices.Compact(all)
}()

// A check returns the value that the program would go on to use, if it passes.
type check func(string) (string, bool)

func passing(t *testing.T, name string, c check) (values []string) {
	t.Helper()
	for _, in := range inputs {
		if value, ok := c(in); ok {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		t.Errorf("%s: nothing passes, so nothing is tested", name)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func under(path string) bool { return strings.HasPrefix(path+"/", root+"/") }

// holds tests the claim that a value has none of the hazards.
func holds(t *testing.T, name string, cleared model.Hazards, c check) {
	t.Helper()
	values := passing(t, name, c)
	for _, v := range values {
		joined := filepath.Join(root, v)
		for hazard, harmless := range map[model.Hazards]func() bool{
			model.WriteEscapes:  func() bool { return under(joined) || filepath.Clean(v) == ".." },
			model.WriteIsParent: func() bool { return filepath.Clean(v) != ".." },
			model.IsArgument:    func() bool { return !strings.HasPrefix(v, "-") },
			model.IsQuery:       func() bool { return !strings.ContainsAny(v, "'\"`; \n-/*\\") },
			model.IsHeader:      func() bool { return !strings.ContainsAny(v, " \r\n\",/:;=?@\\é") },
			model.AltersPath: func() bool {
				u, err := url.Parse("https://h.test/a/" + v + "/z")
				return err != nil || u.Path == "/a/"+v+"/z" && strings.Count(u.Path, "/") == 3 && v != ".."
			},
		} {
			if cleared&hazard != 0 && !harmless() {
				t.Fatalf("%s: %q passes, and is not safe for %v", name, v, hazard.Rules().List())
			}
		}
	}
	if cleared&model.SplitsWord != 0 {
		oneWord(t, name, slices.DeleteFunc(values, func(v string) bool { return v == "" }))
	}
}

// oneWord has a real shell print each value, bare and inside both kinds of quote.
func oneWord(t *testing.T, name string, values []string) {
	t.Helper()
	var script, want strings.Builder
	for _, v := range values {
		script.WriteString("printf '<%s>' " + v + " '" + v + `' "` + v + "\"\n")
		want.WriteString(strings.Repeat("<"+v+">", 3))
	}
	sh := exec.Command("sh")
	sh.Dir, sh.Stdin = t.TempDir(), strings.NewReader(script.String())
	if got, err := sh.Output(); err != nil || string(got) != want.String() {
		t.Errorf("%s: the shell does not see each value as one word (%v)", name, err)
	}
}

func TestRegexpClaims(t *testing.T) {
	for pattern := range matches {
		if cleared := Match(pattern); cleared != 0 && cleared != allowList {
			re := regexp.MustCompile(pattern)
			holds(t, pattern, cleared, func(s string) (string, bool) { return s, re.MatchString(s) })
		}
	}
	for r := range replacements {
		if cleared := Replace(r[0], r[1]); cleared != 0 {
			re := regexp.MustCompile(r[0])
			holds(t, r[0], cleared, func(s string) (string, bool) { return re.ReplaceAllString(s, r[1]), true })
		}
	}
}

func TestPathClaims(t *testing.T) {
	holds(t, "IsLocal", file, func(s string) (string, bool) { return s, filepath.IsLocal(s) })
	holds(t, "Base", model.Escapes, func(s string) (string, bool) { return filepath.Base(s), true })
	holds(t, "Clean", file, func(s string) (string, bool) { return filepath.Clean("/" + s), true })
	holds(t, "Localize", file, func(s string) (string, bool) {
		local, err := filepath.Localize(s)
		return local, err == nil
	})
	for _, prefix := range []string{".", "..", "../"} {
		holds(t, "Rel, not "+prefix, NotPrefix(prefix), func(s string) (string, bool) {
			rel, err := filepath.Rel(root, filepath.Join(root, s))
			return rel, err == nil && !strings.HasPrefix(rel, prefix)
		})
	}
	for _, prefix := range []string{root + "/", root, "/"} {
		for _, path := range passing(t, prefix, func(s string) (string, bool) {
			return filepath.Clean(s), strings.HasPrefix(filepath.Clean(s), prefix)
		}) {
			if Prefix(constant(prefix), true)&file != 0 && (!under(path) || slices.Contains(strings.Split(path, "/"), "..")) {
				t.Fatalf("%q starts with %q, and is outside the root", path, prefix)
			}
		}
	}
}

func TestRootClaim(t *testing.T) {
	outer := t.TempDir()
	inner := filepath.Join(outer, "inner")
	if err := os.Mkdir(inner, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(outer, filepath.Join(inner, "x")); err != nil {
		t.Fatal(err)
	}
	r, err := os.OpenRoot(inner)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	passing(t, "os.Root", func(s string) (string, bool) {
		return s, len(s) < 5 && !filepath.IsAbs(s) && !strings.Contains(s, "../.") && r.WriteFile(s, nil, 0o600) == nil
	})
	if entries, err := os.ReadDir(outer); err != nil || len(entries) != 1 {
		t.Errorf("beside the root: %v, %v", entries, err)
	}
}

func TestHostClaims(t *testing.T) {
	base := &url.URL{Scheme: "https", Host: "h.test"}
	for _, prefix := range []string{"https://h.test/", "https://h.test?", "https://h.test#", "//h.test/", "/v1/", "https://h.test", "https://h.test:", "/"} {
		moved := slices.ContainsFunc(inputs, func(s string) bool {
			u, err := base.Parse(prefix + s)
			return err == nil && (u.Host != base.Host || u.Scheme != base.Scheme)
		})
		if shapes.EndsHost(constant(prefix)) == moved || moved && Prefix(constant(prefix), false) != 0 {
			t.Errorf("after %q, whether data can change the host is %v", prefix, moved)
		}
	}
	// A check of the parsed host holds for the text, and for the URL printed again.
	for _, text := range passing(t, "Hostname", func(s string) (string, bool) {
		u, err := url.Parse("https://" + s)
		if err != nil || u.Hostname() != base.Host {
			return "", false
		}
		return u.String(), true
	}) {
		if u, err := url.Parse(text); err == nil && u.Hostname() != base.Host {
			t.Fatalf("%q goes to %s", text, u.Host)
		}
	}
}

func TestEscapeClaims(t *testing.T) {
	for _, s := range inputs {
		u, err := url.Parse("https://h.test/a/" + url.PathEscape(s) + "/z?q=" + url.QueryEscape(s) + "&" + url.Values{"v": {s}}.Encode())
		if err != nil {
			t.Fatal(err)
		}
		if q := u.Query(); strings.Count(u.EscapedPath(), "/") != 3 || len(q) != 2 || q.Get("q") != s || q.Get("v") != s || u.Fragment != "" {
			t.Fatalf("%q gives %s", s, u)
		}
	}
	holds(t, "a number", model.AltersPath, func(s string) (string, bool) {
		n, err := strconv.Atoi(s)
		return strconv.Itoa(n), err == nil
	})
}
