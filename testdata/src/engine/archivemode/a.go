// Package archivemode covers a file whose mode the attacker chooses.
package archivemode

import (
	"archive/tar"
	"io"
	"os"
	"strings"
)

//taintvet:source web
func download() string { return "" }

func Unpack() {
	archive := tar.NewReader(strings.NewReader(download()))
	entry, _ := archive.Next()
	f, _ := os.OpenFile("unpacked", os.O_CREATE|os.O_WRONLY, os.FileMode(entry.Mode))
	io.Copy(f, archive) // want "file-content"
}

func Keep() {
	info, _ := os.Stat("notes")
	os.WriteFile("notes", []byte(download()), info.Mode()) // ok
}
