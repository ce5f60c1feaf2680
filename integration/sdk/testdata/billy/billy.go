package billy

import (
	"github.com/go-git/go-billy/v5"
	_ "github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-billy/v5/util"

	"example.com/sdk/untrusted"
)

func Files(fs billy.Filesystem) {
	fs.Remove(untrusted.Text())                                   // want "file-write"
	util.WriteFile(fs, "run.sh", []byte(untrusted.Text()), 0o755) // want "file-content"
	fs.Stat(untrusted.Text())                                     // ok only a look
}
