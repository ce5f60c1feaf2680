package gogit

import (
	"os/exec"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/plumbing/transport/http"

	"example.com/sdk/untrusted"
)

func Credentials(repo *git.Repository) {
	repo.Push(&git.PushOptions{Auth: &http.BasicAuth{Password: untrusted.Text()}})             // want "http-header"
	repo.Fetch(&git.FetchOptions{ProxyOptions: transport.ProxyOptions{URL: untrusted.Text()}}) // want "http-url"
	repo.Push(&git.PushOptions{Auth: &http.TokenAuth{Token: "token"}})                         // ok a constant
}

func Config(repo *git.Repository, module *git.Submodule) {
	config, _ := repo.Config()
	exec.Command(config.Raw.Section("core").Option("pager")).Run() // want "exec"
	config.User.Name = "agent"
	repo.SetConfig(config) // ok written back as it was read
	origin, _ := repo.Remote("origin")
	exec.Command("git", "clone", origin.Config().URLs[0]).Run() // want "exec"
	exec.Command("git", "clone", module.Config().URL).Run()     // want "exec"
	origin.Fetch(&git.FetchOptions{})                           // ok the repository's own remote
}

func Search(tree *git.Worktree) {
	lines, _ := tree.Grep(&git.GrepOptions{})
	exec.Command(lines[0].Content).Run() // want "exec"
}
