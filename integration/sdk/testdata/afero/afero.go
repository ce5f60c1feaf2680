package afero

import (
	iofs "io/fs"
	"os"
	"os/exec"

	"github.com/spf13/afero"

	"example.com/sdk/untrusted"
)

func Files(fs afero.Fs) {
	fs.Rename("old", untrusted.Text())            // want "file-write"
	fs.OpenFile(untrusted.Text(), os.O_RDONLY, 0) // want "file-read"
	fs.Stat(untrusted.Text())                     // ok only a look
	script, _ := fs.Create("run.sh")
	script.WriteString(untrusted.Text())   // want "file-content"
	script.Write([]byte(untrusted.Text())) // want "file-content"
}

func Contents(fs afero.Afero) {
	project, _ := fs.ReadFile("editor")
	exec.Command(string(project)).Run() // want "exec"
	operator, _ := fs.ReadFile("/etc/editor")
	exec.Command(string(operator)).Run() // ok the operator's own file
}

func Links(disk afero.Linker) {
	disk.SymlinkIfPossible("notes", untrusted.Text()) // want "file-write"
	disk.SymlinkIfPossible("notes", "latest")         // ok constants
}

func Views(disk afero.Fs) {
	afero.NewBasePathFs(disk, untrusted.Text())                      // want "file-read"
	afero.FileContainsBytes(disk, untrusted.Text(), nil)             // want "file-read"
	afero.FileContainsBytes(disk, "notes", []byte(untrusted.Text())) // ok only searched for
	view := afero.NewIOFS(disk)
	view.ReadFile(untrusted.Text())       // want "file-read"
	iofs.ReadFile(view, untrusted.Text()) // want "file-read"
	iofs.Stat(view, untrusted.Text())     // ok only a look
	text, _ := iofs.ReadFile(view, "editor")
	exec.Command(string(text)).Run() // want "exec"
}

func Trees(disk afero.OsFs) {
	afero.WalkDir(disk, untrusted.Text(), nil) // want "file-read"
	afero.WalkDir(disk, "notes", nil)          // ok a constant
	disk.Link(untrusted.Text(), "latest")      // want "file-write"
}
