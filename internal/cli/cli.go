// Package cli is the taintvet command: its flags, subcommands and exit codes.
package cli

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/report"
)

// The exit codes.
const (
	exitClean    = 0
	exitFailure  = 1
	exitUsage    = 2
	exitFindings = 3
)

// errBlocked ends a run whose report has said why.
var errBlocked = errors.New("findings block")

// A usageError is a mistake on the command line.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

//go:embed help.txt
var helpText string

// A session is one invocation.
type session struct {
	options
	stdout, stderr io.Writer
}

// Main runs the command with the arguments that follow its name, and returns its exit code.
func Main(args []string, stdout, stderr io.Writer) int {
	ctx := context.Background()
	s := &session{stdout: stdout, stderr: stderr}
	cmd, err := s.parse(args)
	if errors.Is(err, flag.ErrHelp) {
		err = s.help(ctx)
	} else if err == nil {
		err = cmd.run(s, ctx)
	}
	if err == nil {
		return exitClean
	}
	if errors.Is(err, errBlocked) {
		return exitFindings
	}
	// Errors quote the user's code, and further lines must not pass for findings.
	prefix := "taintvet: "
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(stderr, prefix+report.Escape(strings.TrimSpace(line)))
		prefix = "    "
	}
	if _, ok := errors.AsType[usageError](err); ok || errors.Is(err, config.ErrUsage) {
		fmt.Fprintln(stderr, "Run `taintvet help` for usage.")
		return exitUsage
	}
	return exitFailure
}

func (s *session) help(context.Context) error {
	_, err := io.WriteString(s.stdout, helpText)
	return err
}

func (s *session) version(context.Context) error {
	_, err := fmt.Fprintln(s.stdout, "taintvet", version())
	return err
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
