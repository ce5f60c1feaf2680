// Package gitrev reads a repository's past through git's plumbing. It never
// writes to the user's tree, index or refs.
package gitrev

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/enclosing"
)

// A Base is the commit where the working tree's history left a revision's.
type Base struct {
	// Root is the top of the working tree.
	Root   string
	Commit string
}

// MergeBase finds the merge base of HEAD and rev in the repository around dir.
func MergeBase(ctx context.Context, dir, rev string) (*Base, error) {
	shallow, err := git(ctx, dir, nil, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return nil, fmt.Errorf("-new-from-rev needs git and a repository (%w); without them, use `taintvet baseline`", err)
	}
	advice := "check its spelling, or fetch it (as in `git fetch origin main`, then -new-from-rev origin/main)"
	if shallow == "true" {
		advice = "this clone is shallow, so run `git fetch --unshallow` and fetch that revision (GitHub Actions: fetch-depth: 0; GitLab: GIT_DEPTH: 0)"
	}
	tip, err := git(ctx, dir, nil, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	if err != nil {
		return nil, fmt.Errorf("git knows no revision %q; %s", rev, advice)
	}
	commit, err := git(ctx, dir, nil, "merge-base", "HEAD", tip)
	if err != nil {
		if shallow != "true" {
			advice = "name the branch that this one started from"
		}
		return nil, fmt.Errorf("HEAD and %q have no merge base; %s", rev, advice)
	}
	return &Base{Root: enclosing.Repository(dir), Commit: commit}, nil
}

// Touched returns the files, from Root, that may differ from the base's: changed, deleted and untracked ones.
func (b *Base) Touched(ctx context.Context) ([]string, error) {
	// Unlike git diff, diff-index does not refresh the index.
	changed, err := git(ctx, b.Root, nil, "diff-index", "--name-only", "-z", b.Commit, "--")
	if err != nil {
		return nil, err
	}
	untracked, err := git(ctx, b.Root, nil, "ls-files", "-z", "--others", "--exclude-standard")
	if err != nil {
		return nil, err
	}
	return slices.Compact(slices.Sorted(slices.Values(records(changed + untracked)))), nil
}

// Export copies the base into a temporary directory, which the caller removes.
// The files are in tree, below it.
func (b *Base) Export(ctx context.Context) (temp, tree string, err error) {
	parent, err := filepath.EvalSymlinks(os.TempDir())
	if err != nil {
		return "", "", err
	}
	// Caches are keyed by directory, so the same name is used again unless it is taken.
	temp = filepath.Join(parent, "taintvet-"+b.Commit[:12])
	if os.Mkdir(temp, 0o700) != nil {
		if temp, err = os.MkdirTemp(parent, "taintvet-"); err != nil {
			return "", "", err
		}
	}
	tree = filepath.Join(temp, "tree")
	err = export(ctx, b.Root, b.Commit, tree, filepath.Join(temp, "index"), nil)
	// An empty .git ends searches for the repository's root, and is no repository to the go command.
	if err := errors.Join(err, os.WriteFile(filepath.Join(tree, ".git"), nil, 0o600)); err != nil {
		return "", "", errors.Join(err, os.RemoveAll(temp))
	}
	return temp, tree, nil
}

// export goes through an index of its own, since git archive would obey export-ignore.
func export(ctx context.Context, repo, commit, dest, index string, env []string) error {
	if err := os.MkdirAll(dest, 0o700); err != nil {
		return err
	}
	env = append(env, "GIT_INDEX_FILE="+index, "GIT_LFS_SKIP_SMUDGE=1")
	var listing string
	for _, args := range [][]string{{"read-tree", commit}, {"checkout-index", "--all", "--prefix=" + filepath.ToSlash(dest) + "/"}, {"ls-files", "--stage", "-z"}} {
		var err error
		if listing, err = git(ctx, repo, env, args...); err != nil {
			return err
		}
	}
	for _, record := range records(listing) {
		meta, path, _ := strings.Cut(record, "\t")
		link, ok := strings.CutPrefix(meta, "160000 ")
		gitDir := filepath.Join(repo, path, ".git")
		if _, err := os.Stat(gitDir); ok && err == nil {
			// A submodule that lacks the commit stays empty, which matters only if Go code needs it.
			_ = export(ctx, filepath.Dir(gitDir), strings.Fields(link)[0], filepath.Join(dest, path), index, []string{"GIT_DIR=" + gitDir})
		}
	}
	return nil
}

func records(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return r == 0 })
}

func git(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	// Left on, these would have git write under .git, export a part of the tree, or run the user's hooks.
	settings := []string{"-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull}
	cmd := exec.CommandContext(ctx, "git", append(settings, args...)...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(exit.Stderr))
	}
	return strings.TrimSuffix(string(out), "\n"), err
}
