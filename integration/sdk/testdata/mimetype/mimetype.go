package mimetype

import (
	"os"

	"github.com/gabriel-vasile/mimetype"

	"example.com/sdk/untrusted"
)

func Detect() {
	mimetype.DetectFile(untrusted.Text())                                       // want "file-read"
	os.Create("upload" + mimetype.Detect([]byte(untrusted.Text())).Extension()) // ok one of the library's constants
}
