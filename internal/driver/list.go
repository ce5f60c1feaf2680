package driver

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
)

// A listing is what go list says of a package. Only these fields are asked
// for, which spares go list the work of the others.
type listing struct {
	ImportPath, Name, Dir, ForTest string
	Standard, DepOnly              bool
	GoFiles, CgoFiles, HFiles      []string
	CgoPkgConfig                   []string
	CgoCPPFLAGS, CgoCFLAGS         []string
	IgnoredGoFiles, Imports        []string
	ImportMap                      map[string]string
	Module                         *module
}

type module struct {
	Main                bool
	GoVersion, Sum, Dir string
}

// An environment holds the go command's settings that can change a result.
type environment struct {
	GOVERSION, GOROOT, GOTOOLDIR, GOMODCACHE, GOOS, GOARCH, GOFLAGS, GOEXPERIMENT string
	// These choose modules, or set build tags.
	GOMOD, GOWORK, GOFIPS140, GO386, GOAMD64, GOARM, GOARM64, GOMIPS, GOMIPS64, GOPPC64, GORISCV64, GOWASM string

	CC          string
	CgoEnabled  string `json:"CGO_ENABLED"`
	CgoCFlags   string `json:"CGO_CFLAGS"`
	CgoCPPFlags string `json:"CGO_CPPFLAGS"`
}

// fieldsOf returns the JSON keys of a struct.
func fieldsOf[T any]() (keys []string) {
	for f := range reflect.TypeFor[T]().Fields() {
		keys = append(keys, cmp.Or(f.Tag.Get("json"), f.Name))
	}
	return keys
}

var unmatched = regexp.MustCompile(`(?m)^go: warning: (".*") matched no packages`)

// goJSON runs the go command, and decodes the values that it prints.
func goJSON[T any](ctx context.Context, dir string, env []string, args ...string) ([]T, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("the go command is not on PATH; install Go from https://go.dev/dl")
	case err != nil:
		return nil, fmt.Errorf("go %s failed: %s", args[0], cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	if m := unmatched.FindSubmatch(stderr.Bytes()); m != nil {
		return nil, fmt.Errorf("the pattern %s matched no packages; check the directory and -tags", m[1])
	}
	var values []T
	for d := json.NewDecoder(bytes.NewReader(out)); d.More(); {
		var v T
		if err := d.Decode(&v); err != nil {
			return nil, fmt.Errorf("reading the output of go %s: %w", args[0], err)
		}
		values = append(values, v)
	}
	return values, nil
}

// goList asks for the fields of T.
func goList[T any](ctx context.Context, o Options, flags, patterns []string) ([]T, error) {
	// A profile would give every package a variant for each command.
	args := append([]string{"list", "-json=" + strings.Join(fieldsOf[T](), ","), "-pgo=off", "-buildvcs=false"}, flags...)
	if o.Tags != "" {
		args = append(args, "-tags="+o.Tags)
	}
	args = append(append(args, "--"), patterns...)
	// Even with every module at hand, go list may ask a proxy for their dates.
	if list, err := goJSON[T](ctx, o.Dir, []string{"GOGC=400", "GOPROXY=off"}, args...); err == nil {
		return list, nil
	}
	return goJSON[T](ctx, o.Dir, nil, args...)
}

// listProgram returns the packages, each after its imports.
func listProgram(ctx context.Context, o Options) ([]listing, error) {
	flags := []string{"-deps"}
	if o.Tests {
		flags = append(flags, "-test")
	}
	return goList[listing](ctx, o, flags, o.Patterns)
}

func readEnvironment(ctx context.Context, dir string) (environment, error) {
	values, err := goJSON[environment](ctx, dir, nil, append([]string{"env", "-json"}, fieldsOf[environment]()...)...)
	if err != nil {
		return environment{}, err
	}
	if len(values) != 1 {
		return environment{}, errors.New("go env printed no settings; check the Go installation")
	}
	if strings.Contains(values[0].GOFLAGS, "-overlay=") {
		return environment{}, errors.New("taintvet reads files from disk, not from an overlay; take -overlay out of GOFLAGS")
	}
	return values[0], nil
}
