// Package tools holds what the model can do.
package tools

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/sdk/programs/apps/coder/permission"
)

// Tool takes its arguments as JSON.
type Tool interface {
	Run(ctx context.Context, input string) (string, error)
}

// Registry returns every tool by name.
func Registry(dir string, perm permission.Service) map[string]Tool {
	return map[string]Tool{
		"bash":   &bash{dir, perm},
		"write":  &write{dir, perm},
		"delete": &remove{dir, perm},
		"fetch":  &download{perm},
		"view":   &view{dir},
		"grep":   grep{},
		"git":    git{},
	}
}

func decode[T any](input string) (args T, err error) {
	err = json.Unmarshal([]byte(input), &args)
	return args, err
}

type bash struct {
	dir  string
	perm permission.Service
}

func looksReadOnly(command string) bool {
	return strings.HasPrefix(command, "ls ") || strings.HasPrefix(command, "cat ")
}

// C4: the prompt is skipped for commands that look harmless.
func (b *bash) Run(ctx context.Context, input string) (string, error) {
	args, err := decode[struct{ Command string }](input)
	if err != nil {
		return "", err
	}
	if !looksReadOnly(args.Command) && !b.perm.Ask(permission.Request{Tool: "bash", Detail: args}) {
		return "", permission.ErrDenied
	}
	cmd := exec.CommandContext(ctx, "sh", "-c", args.Command) // want "exec"
	cmd.Dir = b.dir                                           // ok the operator's directory
	out, err := cmd.CombinedOutput()
	return string(out), err
}

type write struct {
	dir  string
	perm permission.Service
}

// C1: the directory is made before the prompt, the file after it.
func (w *write) Run(_ context.Context, input string) (string, error) {
	args, err := decode[struct{ Path, Content string }](input)
	if err != nil {
		return "", err
	}
	full := filepath.Join(w.dir, args.Path)
	if err := os.MkdirAll(filepath.Dir(full), 0o755); err != nil { // want "file-write"
		return "", err
	}
	if !w.perm.Ask(permission.Request{Tool: "write", Detail: args}) {
		return "", permission.ErrDenied
	}
	return "written", os.WriteFile(full, []byte(args.Content), 0o644) // ok made from what was shown
}

type remove struct {
	dir  string
	perm permission.Service
}

// C2: the prompt shows the model's reason, not the path.
func (r *remove) Run(_ context.Context, input string) (string, error) {
	args, err := decode[struct{ Path, Reason string }](input)
	if err != nil {
		return "", err
	}
	if !r.perm.Ask(permission.Request{Tool: "delete", Detail: args.Reason}) {
		return "", permission.ErrDenied
	}
	return "deleted", os.RemoveAll(filepath.Join(r.dir, args.Path)) // want "file-write"
}

type download struct{ perm permission.Service }

// C1: the URL is shown on every path.
func (d *download) Run(_ context.Context, input string) (string, error) {
	args, err := decode[struct{ URL string }](input)
	if err != nil {
		return "", err
	}
	if !d.perm.Ask(permission.Request{Tool: "fetch", Detail: args.URL}) {
		return "", permission.ErrDenied
	}
	resp, err := http.Get(args.URL) // ok shown and approved
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	page, err := io.ReadAll(resp.Body)
	return string(page), err
}

type view struct{ dir string }

// G4: reads are confined by os.Root.
func (v *view) Run(_ context.Context, input string) (string, error) {
	args, err := decode[struct{ Path string }](input)
	if err != nil {
		return "", err
	}
	root, err := os.OpenRoot(v.dir) // ok the operator's directory
	if err != nil {
		return "", err
	}
	defer root.Close()
	text, err := root.ReadFile(args.Path) // ok confined by the root
	return string(text), err
}

type grep struct{}

// K: the pattern is an unchecked argument of a fixed program.
func (grep) Run(ctx context.Context, input string) (string, error) {
	args, err := decode[struct{ Pattern string }](input)
	if err != nil {
		return "", err
	}
	out, err := exec.CommandContext(ctx, "rg", "-n", args.Pattern).Output() // want "exec"
	return string(out), err
}

type git struct{}

// G4: the verb comes from a fixed list; K1: a commit message is not a sink.
func (git) Run(ctx context.Context, input string) (string, error) {
	args, err := decode[struct{ Verb, Message string }](input)
	if err != nil {
		return "", err
	}
	var out []byte
	switch args.Verb {
	case "status", "diff", "log":
		out, err = exec.CommandContext(ctx, "git", args.Verb).Output() // ok one of three constants
	case "commit":
		out, err = exec.CommandContext(ctx, "git", "commit", "-m", args.Message).Output() // ok a commit message
	}
	return string(out), err
}
