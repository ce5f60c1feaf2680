package gogit

import (
	"os"
	"os/exec"
	"path/filepath"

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

func Extract(repo *git.Repository) {
	head, _ := repo.Head()
	exec.Command("git", "show", head.Hash().String()).Run() // ok a hash
	exec.Command("git", "show", head.Name().Short()).Run()  // want "exec"
	commit, _ := repo.CommitObject(head.Hash())
	exec.Command("sh", "-c", commit.Message).Run()          // want "exec"
	exec.Command("git", "show", commit.Hash.String()).Run() // ok a hash
	tree, _ := commit.Tree()
	os.Remove(tree.Entries[0].Name) // want "file-write"
	tree.Files().ForEach(func(f *object.File) error {
		os.Create(filepath.Join("out", f.Name))                // want "file-write"
		os.Create(filepath.Join("out", filepath.Base(f.Name))) // ok the last element
		return nil
	})
}

func History(repo *git.Repository) {
	commits, _ := repo.Log(&git.LogOptions{})
	commits.ForEach(func(c *object.Commit) error {
		return os.Mkdir(c.Author.Name, 0o700) // want "file-write"
	})
	own := object.Signature{Name: "agent"}
	os.Mkdir(own.Name, 0o700) // ok the program's own value
}
