//go:build unix

// Package sanitizers tests what the catalogue claims of third-party checks,
// against the libraries themselves.
package sanitizers

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"al.essio.dev/pkg/shellescape"
	securejoin "github.com/cyphar/filepath-securejoin"
	"github.com/kballard/go-shellquote"
	"mvdan.cc/sh/v3/syntax"
)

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

func TestShellSeesOneWord(t *testing.T) {
	inputs := generate("a", " ", "\t", "\n", "'", `"`, `\`, "$", "$a", "`", "(", ")", ";", "&", "|", "*", "?", "~", "!", "=", "-", "é")
	for name, quote := range map[string]func(string) (string, error){
		"shellescape": func(s string) (string, error) { return shellescape.Quote(s), nil },
		"shellquote":  func(s string) (string, error) { return shellquote.Join(s), nil },
		"syntax":      func(s string) (string, error) { return syntax.Quote(s, syntax.LangPOSIX) },
	} {
		var script, want strings.Builder
		for _, s := range inputs {
			if word, err := quote(s); err == nil {
				script.WriteString("printf '<%s>' " + word + " end\n")
				want.WriteString("<" + s + "><end>")
			}
		}
		sh := exec.Command("sh")
		sh.Dir, sh.Stdin = t.TempDir(), strings.NewReader(script.String())
		if got, err := sh.Output(); err != nil || len(got) == 0 || string(got) != want.String() {
			t.Errorf("%s: the shell does not see each value as one word (%v)", name, err)
		}
	}
}

func TestSecureJoinStaysUnderRoot(t *testing.T) {
	outer, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	root := filepath.Join(outer, "root")
	if err := os.Mkdir(root, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(outer, filepath.Join(root, "link")); err != nil {
		t.Fatal(err)
	}
	for _, name := range generate("a", "link", "..", ".", "/", "/", `\`) {
		path, err := securejoin.SecureJoin(root, name)
		if err != nil {
			t.Fatal(err)
		}
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		if !strings.HasPrefix(path+"/", root+"/") {
			t.Fatalf("%q gives %s", name, path)
		}
	}
}
