package mvdansh

import (
	"context"
	"io"
	"os/exec"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/shell"
	"mvdan.cc/sh/v3/syntax"

	"example.com/sdk/untrusted"
)

func Run(ctx context.Context, r *interp.Runner) {
	for statement := range syntax.NewParser().StmtsSeq(strings.NewReader(untrusted.Text())) {
		r.Run(ctx, statement) // want "exec"
	}
	interp.Env(expand.ListEnviron(untrusted.Text())) // want "exec"
}

func Embedded(ctx context.Context, r *interp.Runner) {
	word, _ := syntax.Quote(untrusted.Text(), syntax.LangBash)
	operand, _ := syntax.NewParser().Parse(strings.NewReader("cat "+word), "")
	program, _ := syntax.NewParser().Parse(strings.NewReader(word+" a"), "")
	r.Run(ctx, operand) // ok one word
	r.Run(ctx, program) // want "exec"
}

func Quote() {
	word, _ := syntax.Quote(untrusted.Text(), syntax.LangPOSIX)
	exec.Command("sh", "-c", "echo "+word).Run() // ok one word
}

// Join quotes for Bash, and dash ends its $'...' at an escaped quote.
func Join() {
	line, _ := shell.Join("cat", untrusted.Text())
	exec.Command("sh", "-c", line).Run() // want "exec"
	fixed, _ := shell.Join("cat", "my notes")
	exec.Command("sh", "-c", fixed).Run() // ok constants
	words, _ := shell.Split(untrusted.Text())
	exec.Command(words[0]).Run() // want "exec"
}

func Substituted(ctx context.Context, r *interp.Runner) {
	word, _ := syntax.NewParser().Document(strings.NewReader(untrusted.Text()))
	text, _ := expand.Document(&expand.Config{CmdSubst: func(_ io.Writer, inner *syntax.CmdSubst) error {
		return r.Run(ctx, &syntax.File{Stmts: inner.Stmts}) // want "exec"
	}}, word)
	exec.Command(text) // want "exec"

	fixed, _ := syntax.NewParser().Document(strings.NewReader("$(date)"))
	expand.Fields(&expand.Config{CmdSubst: func(_ io.Writer, inner *syntax.CmdSubst) error {
		return r.Run(ctx, &syntax.File{Stmts: inner.Stmts}) // ok
	}}, fixed)
}
