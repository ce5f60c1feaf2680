package driver

import (
	"bytes"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/cache"
)

// spread moves every line of a file down, by more and more, and to the right.
func spread(text []byte) []byte {
	var s scanner.Scanner
	var out bytes.Buffer
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, text, nil, 0)
	out.WriteString("\n")
	for done := 0; ; {
		at, tok, lit := s.Scan()
		if tok == token.EOF {
			return append(out.Bytes(), text[done:]...)
		}
		if offset := file.Offset(at); tok == token.RETURN && text[offset-1] == '\t' || tok == token.RBRACE && text[offset-1] == '\n' {
			out.Write(text[done:offset])
			out.WriteString("\n")
			done = offset
		} else if tok == token.IDENT && lit != "_" {
			out.Write(text[done:offset])
			out.WriteString(" ")
			done = offset
		}
	}
}

// TestMovedCode moves all the cases about. The stored result must move with them.
func TestMovedCode(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../testdata/src")))
	t.Setenv(cache.Env, t.TempDir())
	run := func() *Outcome {
		out, err := analyse(t, Options{Dir: dir, Audit: true})
		must(t, err)
		return out
	}
	before := printed(t, run())
	must(t, filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.Contains(name, "_deps") {
			return err
		}
		text, err := os.ReadFile(name)
		must(t, err)
		return os.WriteFile(name, spread(text), 0o666)
	}))
	cached := run()
	if cached.Work.Solved != 0 || printed(t, cached) == before {
		t.Errorf("did %+v; want a moved result, and no solve", cached.Work)
	}
	t.Setenv(cache.Env, "off")
	if printed(t, cached) != printed(t, run()) {
		t.Error("the moved result differs from a new one")
	}
}

// Two packages that name one file can come to share a line, and so a finding.
func TestSharedFile(t *testing.T) {
	const code = `
import ("io"; "os")

func F() {
	b, _ := io.ReadAll(os.Stdin)
	text, _ := os.ReadFile(string(b))
//line ../gen.y:100
	os.Remove(string(text))
}
`
	t.Setenv(cache.Env, t.TempDir())
	dir := write(t, "", "-- go.mod --\nmodule m\n-- a/a.go --\npackage a"+code+"-- b/b.go --\npackage b"+code)
	expect(t, Options{Dir: dir}, "gen.y:100")
	write(t, dir, "-- b/b.go --\npackage b"+strings.Replace(code, "100", "200", 1))
	expect(t, Options{Dir: dir}, "gen.y:100 gen.y:200")
}
