package fastwalk

import (
	"io/fs"
	"os"

	"github.com/charlievieth/fastwalk"

	"example.com/sdk/untrusted"
)

func Chosen() {
	fastwalk.Walk(nil, untrusted.Text(), func(path string, _ fs.DirEntry, _ error) error { // want "file-read"
		return os.Remove(path) // want "file-write"
	})
}

func Wrapped() {
	remove := func(path string, _ fs.DirEntry, _ error) error {
		return os.Remove(path) // want "file-write"
	}
	fastwalk.Walk(nil, untrusted.Text(), fastwalk.IgnorePermissionErrors(remove)) // want "file-read"
}

func Fixed() {
	fastwalk.Walk(nil, "cache", func(path string, _ fs.DirEntry, _ error) error {
		return os.Remove(path) // ok a listing of a constant directory
	})
}
