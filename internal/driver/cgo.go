package driver

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// translate returns the Go files of a package once cgo has translated them, perhaps into scratch.
// Unless they are in its cache, the go command would also compile all of the C, which can take
// minutes, so where the flags allow it cgo is run by itself. If that fails, the go command says why.
func (l *loader) translate(p *pkg, scratch string) ([]string, error) {
	if cached, err := l.compiledFiles(p, "-n"); err == nil && len(cached) > 0 {
		return cached, nil
	}
	flags := slices.Concat(strings.Fields(l.env.CgoCPPFlags), p.CgoCPPFLAGS, strings.Fields(l.env.CgoCFlags), p.CgoCFLAGS)
	needsVetting := len(p.CgoPkgConfig) > 0 || slices.ContainsFunc(flags, func(flag string) bool { return !plainFlag.MatchString(flag) })
	if p.Standard || needsVetting || l.cgo(p, scratch, flags).Run() != nil {
		return l.compiledFiles(p)
	}
	names := append(slices.Clone(p.GoFiles), filepath.Join(scratch, "_cgo_gotypes.go"))
	for _, name := range p.CgoFiles {
		names = append(names, filepath.Join(scratch, strings.TrimSuffix(name, ".go")+".cgo1.go"))
	}
	return names, nil
}

// plainFlag allows only some of what the go command does. Other flags can make the C compiler run a package's own code.
var plainFlag = regexp.MustCompile(`^-([DU][A-Za-z_]\w*|D[A-Za-z_]\w*=[^@-]*|I[^@-].*|O\w*|g\d?|W[\w=-]+|w|std=\w+|fPIC|pthread)$`)

func (l *loader) cgo(p *pkg, scratch string, flags []string) *exec.Cmd {
	args := append([]string{"-objdir", scratch, "-importpath", p.path, "--"}, flags...)
	args = append(args, "-O0") // cgo compiles a preamble, which may include a whole library, only for its types
	for _, name := range p.CgoFiles {
		args = append(args, p.abs(name))
	}
	cmd := exec.CommandContext(l.ctx, filepath.Join(l.env.GOTOOLDIR, "cgo"), args...)
	cmd.Dir = p.Dir
	cmd.Env = append(cmd.Environ(), "CC="+l.env.CC, "GOOS="+l.env.GOOS, "GOARCH="+l.env.GOARCH)
	return cmd
}

// compiledFiles has the go command do it, which vets the package's flags.
func (l *loader) compiledFiles(p *pkg, flags ...string) ([]string, error) {
	type compiled struct {
		ImportPath      string
		CompiledGoFiles []string
	}
	flags, pattern := append(flags, "-compiled"), []string{p.path}
	if p.ForTest != "" {
		flags, pattern = append(flags, "-test", "-deps"), []string{p.ForTest}
	} else if p.path == "command-line-arguments" {
		pattern = l.Patterns
	}
	list, err := goList[compiled](l.ctx, l.Options, flags, pattern)
	if err != nil {
		return nil, fmt.Errorf("running cgo for %s (CGO_ENABLED=0 leaves its cgo files out): %w", p.path, err)
	}
	for _, c := range list {
		if c.ImportPath == p.ImportPath {
			return c.CompiledGoFiles, nil
		}
	}
	return nil, fmt.Errorf("go list has no cgo output for %s", p.path)
}
