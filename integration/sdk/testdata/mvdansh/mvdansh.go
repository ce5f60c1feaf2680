package mvdansh

import (
	"context"
	"io"
	"os"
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

func Handlers(ctx context.Context) {
	script, _ := syntax.NewParser().Parse(strings.NewReader(untrusted.Text()), "")
	r, _ := interp.New(
		interp.CallHandler(func(_ context.Context, args []string) ([]string, error) {
			return args, os.Remove(args[1]) // want "file-write"
		}),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc {
			return func(_ context.Context, args []string) error {
				return exec.Command(args[0]).Run() // want "exec"
			}
		}),
		interp.StatHandler(func(_ context.Context, name string, _ bool) (os.FileInfo, error) {
			return nil, os.Remove(name) // want "file-write"
		}),
	)
	r.Subshell().Run(ctx, script) // want "exec"
}

func HandlerOfFixedScript(ctx context.Context) {
	script, _ := syntax.NewParser().Parse(strings.NewReader("make all"), "")
	r, _ := interp.New(interp.ExecHandler(func(_ context.Context, args []string) error {
		return exec.Command(args[0]).Run() // ok another runner gets the untrusted script
	}))
	r.Run(ctx, script)
}
