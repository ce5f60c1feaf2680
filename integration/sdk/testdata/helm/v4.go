package helm

import (
	"os"

	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"example.com/sdk/untrusted"
)

func Load4() {
	loader.Load(untrusted.Text())         // want "file-read"
	chart, _ := loader.Load("charts/app") // ok a constant path
	os.Remove(chart.Name())               // want "file-write"
}
