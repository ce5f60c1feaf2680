package selfupdate

import (
	"context"
	"os/exec"
	"strings"

	"github.com/creativeprojects/go-selfupdate"
	"github.com/creativeprojects/go-selfupdate/update"

	"example.com/sdk/untrusted"
)

func Latest(ctx context.Context) {
	latest, _, _ := selfupdate.DetectLatest(ctx, selfupdate.ParseSlug("owner/app"))
	exec.Command(latest.Name).Run()                             // want "exec"
	selfupdate.UpdateTo(ctx, latest.AssetURL, "app.zip", "app") // want "http-url"
	selfupdate.DefaultUpdater().UpdateTo(ctx, latest, "app")    // ok asks the same service
}

func Named(ctx context.Context) {
	selfupdate.DetectLatest(ctx, selfupdate.ParseSlug(untrusted.Text()))             // want "http-path"
	selfupdate.UpdateSelf(ctx, "1.0.0", selfupdate.ParseSlug(untrusted.Text()))      // want "file-content"
	selfupdate.UpdateTo(ctx, "https://example.com/app", "app.zip", untrusted.Text()) // want "file-write"
	selfupdate.UpdateSelf(ctx, untrusted.Text(), selfupdate.ParseSlug("owner/app"))  // ok only compared
}

func Configured() {
	selfupdate.NewGiteaSource(selfupdate.GiteaConfig{BaseURL: untrusted.Text()})    // want "http-url"
	selfupdate.NewGitHubSource(selfupdate.GitHubConfig{APIToken: untrusted.Text()}) // want "http-header"
	update.Apply(strings.NewReader(untrusted.Text()), update.Options{})             // want "file-content"
}
