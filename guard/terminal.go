package guard

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// A Terminal is a [Prompter] that asks "[y/N/details]" on a terminal.
// Only "y" or "yes", typed after the question appears, approves.
type Terminal struct {
	// In and Out default to standard input and standard error.
	// Unless both are terminals, nothing is read or written.
	In, Out *os.File

	// Trust lists the kinds of source that need no confirmation when there is no
	// terminal. Every source of a request must be listed; a plain argument's kind
	// is [Unknown]. The audit log records the outcome as "trusted".
	Trust []Kind
}

// terminalTurn is held while a question is on the screen,
// so that an answer cannot go to another request.
var terminalTurn = make(chan struct{}, 1)

// Prompt implements [Prompter].
func (t *Terminal) Prompt(ctx context.Context, req *Request) (Answer, error) {
	in, out := cmp.Or(t.In, os.Stdin), cmp.Or(t.Out, os.Stderr)
	if !isTerminal(in) || !isTerminal(out) {
		return t.headless(req)
	}
	select {
	case terminalTurn <- struct{}{}:
		defer func() { <-terminalTurn }()
	case <-ctx.Done():
		return Denied, ctx.Err()
	}
	for text := describe(req, previewArgs, previewWidth); ; text = describe(req, unlimited, unlimited) {
		// What was typed ahead, or too late for the last question, is no answer.
		if err := discardInput(in); err != nil {
			return Denied, err
		}
		if _, err := io.WriteString(out, text+"Allow? [y/N/details] "); err != nil {
			return Denied, err
		}
		line, err := readLine(ctx, in)
		if err != nil {
			fmt.Fprintln(out, "\nNo answer: denied.")
			return Denied, err
		}
		switch strings.ToLower(strings.TrimSpace(line)) {
		case "y", "yes":
			return Approved, nil
		case "d", "details":
		default:
			return Denied, nil
		}
	}
}

func (t *Terminal) headless(req *Request) (Answer, error) {
	untrusted := func(s Source) bool { return !slices.Contains(t.Trust, s.Kind) }
	if len(req.Sources) == 0 || slices.ContainsFunc(req.Sources, untrusted) {
		return Denied, NoTerminal
	}
	return Trusted, nil
}

// readLine also ends a line at a carriage return, which is Enter in raw mode.
func readLine(ctx context.Context, in *os.File) (string, error) {
	var line strings.Builder
	buf := make([]byte, 256)
	for {
		n, err := readInput(ctx, in, buf)
		if errors.Is(err, io.EOF) {
			return "", Refused
		} else if err != nil {
			return "", err
		}
		if end := bytes.IndexAny(buf[:n], "\r\n"); end >= 0 {
			return line.String() + string(buf[:end]), nil
		}
		line.Write(buf[:n])
	}
}
