package xdg

import (
	"os"

	"github.com/adrg/xdg"

	"example.com/sdk/untrusted"
)

func Files() {
	xdg.SearchDataFile(untrusted.Text())       // want "file-read"
	path, _ := xdg.CacheFile(untrusted.Text()) // want "file-write"
	os.Remove(path)                            // ok reported where the name entered
}
