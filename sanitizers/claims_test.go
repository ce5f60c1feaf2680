//go:build unix

package sanitizers

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"
	"uuid"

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
	all := []string{"get", "list", "a-x", "ab", "LIST", "li\u017ft", "list\n", "get ", "getlist",
		"x/inner", "../inner", root + "/a/b", root + "/a/../../b/c", root + "/..", root + "x/a/b"}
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

func under(name string) bool { return strings.HasPrefix(name+"/", root+"/") }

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
		cleared := Match(pattern)
		if cleared == 0 || cleared == allowList {
			continue
		}
		re := regexp.MustCompile(pattern)
		// A string counts if any form of the check lets it through.
		holds(t, pattern, cleared, func(s string) (string, bool) {
			b := []byte(s)
			return s, re.MatchString(s) || re.Match(b) || re.Find(b) != nil || re.FindSubmatch(b) != nil ||
				re.FindStringSubmatch(s) != nil || re.FindStringIndex(s) != nil
		})
	}
	// These compile the pattern on each call, so one pattern has to do.
	const pattern = `^[a-z]+$`
	holds(t, "regexp.Match", Match(pattern), func(s string) (string, bool) {
		text, _ := regexp.MatchString(pattern, s)
		data, _ := regexp.Match(pattern, []byte(s))
		return s, text || data
	})
}

func TestGroupClaims(t *testing.T) {
	const pattern = `^([a-z]+)/([a-z.]*)(-?\w*)(.*)$`
	re := regexp.MustCompile(pattern)
	for n := range re.NumSubexp() + 1 {
		holds(t, strconv.Itoa(n), Group(pattern, n), func(s string) (string, bool) {
			if m := re.FindStringSubmatch(s); m != nil {
				return m[n], true
			}
			return "", false
		})
	}
}

func TestReplaceClaims(t *testing.T) {
	for r := range replacements {
		cleared := Replace(r[0], r[1])
		if cleared == 0 {
			continue
		}
		re, with := regexp.MustCompile(r[0]), r[1]
		holds(t, r[0], cleared, func(s string) (string, bool) {
			got := re.ReplaceAllString(s, with)
			if got != re.ReplaceAllLiteralString(s, with) || got != string(re.ReplaceAll([]byte(s), []byte(with))) ||
				got != string(re.ReplaceAllLiteral([]byte(s), []byte(with))) {
				t.Fatalf("%s: the forms of ReplaceAll differ on %q", r[0], s)
			}
			return got, true
		})
	}
}

func TestAllowListClaims(t *testing.T) {
	allowed := []string{"get", "list"}
	re := regexp.MustCompile(`^(get|list)$`)
	for name, passes := range map[string]func(string) bool{
		"bytes.Equal":  func(s string) bool { return bytes.Equal([]byte(s), []byte("get")) },
		"Contains":     func(s string) bool { return slices.Contains(allowed, s) },
		"BinarySearch": func(s string) bool { _, found := slices.BinarySearch(allowed, s); return found },
		"a pattern":    re.MatchString,
	} {
		for _, v := range passing(t, name, func(s string) (string, bool) { return s, passes(s) }) {
			if v != "get" && v != "list" {
				t.Errorf("%s: %q passes", name, v)
			}
		}
	}
	// Folding admits other spellings, but only of letters.
	holds(t, "EqualFold", word&^model.IsHeader, func(s string) (string, bool) { return s, strings.EqualFold(s, "list") })
}

func TestPathClaims(t *testing.T) {
	holds(t, "IsLocal", file, func(s string) (string, bool) { return s, filepath.IsLocal(s) })
	holds(t, "Base", model.Escapes, func(s string) (string, bool) { return filepath.Base(s), true })
	holds(t, "Clean", file, func(s string) (string, bool) { return filepath.Clean("/" + s), true })
	holds(t, "path.Base", model.Escapes, func(s string) (string, bool) { return path.Base(s), true })
	holds(t, "path.Clean", file, func(s string) (string, bool) { return path.Clean("/" + s), true })
	holds(t, "Localize", file, func(s string) (string, bool) {
		local, err := filepath.Localize(s)
		return local, err == nil
	})
	for _, prefix := range []string{".", "..", "../"} {
		holds(t, "Rel, not "+prefix, NotPrefix(prefix), func(s string) (string, bool) {
			rel, err := filepath.Rel(root, filepath.Join(root, s))
			return rel, err == nil && !strings.HasPrefix(rel, prefix)
		})
		holds(t, "Clean, not IsAbs, not "+prefix, NotPrefix(prefix), func(s string) (string, bool) {
			return filepath.Clean(s), !filepath.IsAbs(s) && !strings.HasPrefix(filepath.Clean(s), prefix)
		})
		holds(t, "path.Clean, not IsAbs, not "+prefix, NotPrefix(prefix), func(s string) (string, bool) {
			return path.Clean(s), !path.IsAbs(s) && !strings.HasPrefix(path.Clean(s), prefix)
		})
	}
}

func TestPrefixClaims(t *testing.T) {
	for name, clean := range map[string]func(string) string{
		"Clean":      filepath.Clean,
		"Dir":        filepath.Dir,
		"Join":       func(s string) string { return filepath.Join(root, s) },
		"Abs":        func(s string) string { abs, _ := filepath.Abs(s); return abs },
		"path.Clean": path.Clean,
		"path.Dir":   path.Dir,
		"path.Join":  func(s string) string { return path.Join(root, s) },
	} {
		for _, prefix := range []string{root + "/", root, "/"} {
			if Prefix(constant(prefix), true)&file == 0 {
				continue
			}
			for _, v := range passing(t, name, func(s string) (string, bool) {
				s = clean(s)
				_, cut := strings.CutPrefix(s, prefix)
				return s, cut || strings.HasPrefix(s, prefix)
			}) {
				if !under(v) || slices.Contains(strings.Split(v, "/"), "..") {
					t.Fatalf("%s: %q starts with %q, and is outside the root", name, v, prefix)
				}
			}
		}
	}
}

// A check of Dir's result covers its argument, but for a last element of "..".
func TestParentClaim(t *testing.T) {
	for name, dir := range map[string]func(string) string{"Dir": filepath.Dir, "path.Dir": path.Dir} {
		for _, v := range passing(t, name, func(s string) (string, bool) { return s, under(dir(s)) }) {
			if !under(filepath.Clean(v)) && filepath.Base(v) != ".." {
				t.Fatalf("%s: %q is outside the root", name, v)
			}
		}
	}
}

// A root that is given a separator only if it lacks one still keeps out its siblings.
func TestSuffixClaim(t *testing.T) {
	for _, dir := range passing(t, "HasSuffix", func(s string) (string, bool) { return s, strings.HasSuffix(s, "/") }) {
		if _, last := filepath.Split(dir + "x"); last != "x" {
			t.Fatalf("text after %q extends its last element", dir)
		}
	}
}

func TestScreenClaims(t *testing.T) {
	for _, absent := range [][]string{{"/", `\`}, {"/", ".."}, {"/", "."}} {
		holds(t, strings.Join(absent, " "), Lacking(absent, []string{".", ".."}, false), func(s string) (string, bool) {
			return s, s != "." && s != ".." && !strings.Contains(s, absent[1]) && (!strings.ContainsRune(s, '/') || !strings.ContainsAny(s, absent[0]))
		})
	}
	for _, old := range []string{"/", "..", "../", "./"} {
		for _, with := range []string{"", "_", "."} {
			for _, gone := range Absent(nil, []Replacement{{old, with}}) {
				for _, v := range passing(t, old, func(s string) (string, bool) { return strings.ReplaceAll(s, old, with), true }) {
					if strings.Contains(v, gone) {
						t.Fatalf("%q is left in %q after it was replaced by %q", gone, v, with)
					}
				}
			}
		}
	}
	for _, v := range passing(t, "no dots", func(s string) (string, bool) { return s, s != "" && !strings.Contains(s, "..") && !path.IsAbs(s) }) {
		if !filepath.IsLocal(v) {
			t.Fatalf("%q is relative and has no dots, and is not local", v)
		}
	}
	for _, others := range []string{"_", "-_", ".", "./", "%", " "} {
		passes := func(r rune) bool { return r >= 'a' && r <= 'z' || strings.ContainsRune(others, r) }
		holds(t, others, Passing(passes), func(s string) (string, bool) {
			return s, !strings.ContainsFunc(s, func(r rune) bool { return !passes(r) })
		})
	}
}

// linkedRoot returns a directory whose entry x links to its parent, which also
// holds the file a. Only the a inside is empty.
func linkedRoot(t *testing.T) string {
	t.Helper()
	outer, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	inner := filepath.Join(outer, "inner")
	if err := errors.Join(os.Mkdir(inner, 0o700), os.Symlink(outer, inner+"/x"),
		os.WriteFile(inner+"/a", nil, 0o600), os.WriteFile(outer+"/a", []byte("outside"), 0o600)); err != nil {
		t.Fatal(err)
	}
	return inner
}

func TestLinkClaims(t *testing.T) {
	inner := linkedRoot(t)
	for name, stat := range map[string]func(string) (os.FileInfo, error){
		"EvalSymlinks": func(s string) (os.FileInfo, error) {
			resolved, err := filepath.EvalSymlinks(inner + "/" + s)
			if err != nil || !strings.HasPrefix(resolved, inner+"/") {
				return nil, os.ErrNotExist
			}
			return os.Stat(resolved)
		},
		"OpenInRoot": func(s string) (os.FileInfo, error) {
			f, err := os.OpenInRoot(inner, s)
			if err != nil {
				return nil, err
			}
			defer f.Close()
			return f.Stat()
		},
	} {
		passing(t, name, func(s string) (string, bool) {
			info, err := stat(s + "/a")
			if err == nil && info.Size() != 0 {
				t.Fatalf("%s: %q leads outside the root", name, s)
			}
			return s, err == nil
		})
	}
}

func TestRootClaim(t *testing.T) {
	inner := linkedRoot(t)
	r, err := os.OpenRoot(inner)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	passing(t, "os.Root", func(s string) (string, bool) {
		return s, len(s) < 5 && !filepath.IsAbs(s) && !strings.Contains(s, "../.") && r.WriteFile(s, nil, 0o600) == nil
	})
	if entries, err := os.ReadDir(filepath.Dir(inner)); err != nil || len(entries) != 2 {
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
		if shapes.EndsHost(constant(prefix)) == moved || moved && Prefix(constant(prefix), false)&^model.ExtendsHost != 0 {
			t.Errorf("after %q, whether data can change the host is %v", prefix, moved)
		}
		for _, s := range inputs {
			u, err := url.Parse("https://h.test" + prefix + s)
			if err == nil && Prefix(constant(prefix), false) == model.ExtendsHost && u.Host != base.Host {
				t.Fatalf("%q extends a host", prefix+s)
			}
		}
	}
	// A check of the parsed host holds for the text, and for the URL printed again.
	for name, parse := range map[string]func(string) (*url.URL, error){"Parse": url.Parse, "ParseRequestURI": url.ParseRequestURI} {
		passing(t, name, func(s string) (string, bool) {
			s = "https://" + s
			u, err := parse(s)
			if err != nil || u.Hostname() != base.Host {
				return "", false
			}
			for _, text := range []string{s, u.String()} {
				if host := dialled(text); host != "" && host != base.Host {
					t.Fatalf("%s: %q goes to %s", name, text, host)
				}
			}
			return s, true
		})
	}
}

// dialled returns the host that net/http would connect to, if any. It opens no connection.
func dialled(link string) (host string) {
	client := http.Client{Transport: &http.Transport{DialContext: func(_ context.Context, _, address string) (net.Conn, error) {
		host, _, _ = net.SplitHostPort(address)
		return nil, errors.ErrUnsupported
	}}}
	_, _ = client.Get(link)
	return host
}

// Each letter of a host is replaced by every rune that has a letter case.
func TestFoldedHostClaim(t *testing.T) {
	const host = "kiosk.test"
	var moved []rune
	for _, cased := range unicode.CaseRanges {
		for r := rune(cased.Lo); r <= rune(cased.Hi); r++ {
			for i := range host {
				s := host[:i] + string(r) + host[i+1:]
				passes := strings.ToLower(s) == host || strings.ToUpper(s) == "KIOSK.TEST" || strings.EqualFold(s, host)
				if passes && !strings.EqualFold(dialled("https://"+s), host) {
					moved = append(moved, r)
				}
			}
		}
	}
	// The two Turkish forms of i are the risk that docs/sanitizers.md states.
	if got := string(moved); got != "\u0130\u0131" {
		t.Errorf("the runes that pass and change the host are %+q", got)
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

func TestFormatClaims(t *testing.T) {
	texts := slices.Clone(inputs)
	for _, valid := range []string{"2027-01-08", "20270108T1504", "Jan 8 15:04:05.5 UTC", "-7", uuid.Max().String()} {
		for _, extra := range []string{"", "/", `\`, "..", "../"} {
			texts = append(texts, extra+valid, valid+extra, extra+valid+extra)
		}
	}
	parsers := map[string]func(string) error{
		"Atoi":      func(s string) error { _, err := strconv.Atoi(s); return err },
		"ParseInt":  func(s string) error { _, err := strconv.ParseInt(s, 36, 64); return err },
		"ParseUint": func(s string) error { _, err := strconv.ParseUint(s, 0, 64); return err },
		"UUID":      func(s string) error { _, err := uuid.Parse(s); return err },
	}
	for _, layout := range []string{time.DateOnly, "20060102T1504", "Jan 2 15:04:05 MST", "2006/01/02", "../2006-01-02"} {
		if InLayout(layout) != 0 {
			parsers[layout] = func(s string) error { _, err := time.Parse(layout, s); return err }
			parsers[layout+" here"] = func(s string) error { _, err := time.ParseInLocation(layout, s, time.UTC); return err }
		}
	}
	for name, parse := range parsers {
		accepted := slices.DeleteFunc(slices.Clone(texts), func(s string) bool { return parse(s) != nil })
		if len(accepted) == 0 || slices.ContainsFunc(accepted, func(s string) bool { return strings.ContainsAny(s, `/\`) || s == ".." }) {
			t.Errorf("%s accepts %q", name, accepted)
		}
	}
}

func TestPartsClaim(t *testing.T) {
	for name, split := range map[string]func(string) []string{
		"Split": func(s string) []string { return strings.Split(s, "/") },
		"FieldsFunc": func(s string) []string {
			return strings.FieldsFunc(s, func(r rune) bool { return r == '/' || r == '\\' })
		},
	} {
		for _, s := range passing(t, name, func(s string) (string, bool) { return s, !slices.Contains(split(s), "..") }) {
			if joined := filepath.Join(root, s); !strings.HasPrefix(joined+"/", root+"/") {
				t.Errorf("%s: %q leads to %s", name, s, joined)
			}
		}
	}
}

// Neither a UUID's bytes nor the spelling that it was parsed from show in its text.
func TestUUIDClaim(t *testing.T) {
	plain := regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
	for _, s := range inputs {
		var id uuid.UUID
		copy(id[:], s)
		text := id.String()
		if !plain.MatchString(text) {
			t.Fatalf("%q gives %q", s, text)
		}
		for _, spelling := range []string{"{" + text + "}", "urn:uuid:" + text, strings.ToUpper(text), s + text, text + s} {
			if parsed, err := uuid.Parse(spelling); err == nil && parsed.String() != text {
				t.Fatalf("%q gives %q", spelling, parsed)
			}
		}
	}
}
