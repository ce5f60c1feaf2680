package gogit

import (
	"os/exec"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing/object"

	"example.com/sdk/untrusted"
)

func Clone(tree *git.Worktree, file *object.File) {
	git.PlainClone("work", false, &git.CloneOptions{URL: untrusted.Text()}) // want "http-url"
	tree.Commit(untrusted.Text(), nil)                                      // ok a commit message
	text, _ := file.Contents()
	exec.Command(text).Run() // want "exec"
}
