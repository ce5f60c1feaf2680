package selfupdate

import (
	"net/http"
	"strings"

	update "github.com/inconshreveable/go-update"
	"github.com/minio/selfupdate"

	"example.com/sdk/untrusted"
)

func Download() {
	release, _ := http.Get("https://example.com/app")
	selfupdate.Apply(release.Body, selfupdate.Options{}) // want "file-content"
	update.Apply(release.Body, update.Options{})         // want "file-content"
}

func Target() {
	selfupdate.Apply(strings.NewReader("app"), selfupdate.Options{Checksum: []byte(untrusted.Text())}) // ok only compared
	update.Apply(strings.NewReader("app"), update.Options{TargetPath: untrusted.Text()})               // want "file-write"
}
