package selfupdate

import (
	"net/http"
	"os/exec"

	"github.com/rhysd/go-github-selfupdate/selfupdate"

	"example.com/sdk/untrusted"
)

func Detected() {
	latest, _, _ := selfupdate.DetectLatest("owner/app")
	selfupdate.UpdateTo(latest.AssetURL, "app")         // want "http-url" // medium
	selfupdate.DefaultUpdater().UpdateTo(latest, "app") // ok asks the same service
	http.Get(latest.ReleaseNotes)                       // want "http-url" // high
	exec.Command(latest.Name).Run()                     // want "exec"
}

func Chosen() {
	selfupdate.UpdateTo(untrusted.Text(), "app")                     // want "http-url" // high
	selfupdate.UpdateTo("https://example.com/app", untrusted.Text()) // want "file-write"
	latest, _, _ := selfupdate.DetectLatest(untrusted.Text())        // want "http-path"
	selfupdate.UpdateSelf(latest.Version, untrusted.Text())          // want "file-content"
}
