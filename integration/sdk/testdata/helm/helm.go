package helm

import (
	"os"

	"helm.sh/helm/v3/pkg/chart/loader"

	"example.com/sdk/untrusted"
)

func Load() {
	loader.Load(untrusted.Text())             // want "file-read"
	loader.DirLoader(untrusted.Text()).Load() // want "file-read"
	chart, _ := loader.Load("charts/app")     // ok a constant path
	os.Remove(chart.Name())                   // want "file-write"
	os.Remove(chart.Templates[0].Name)        // want "file-write"
}
