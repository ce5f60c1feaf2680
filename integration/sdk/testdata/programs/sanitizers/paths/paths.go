// Package paths covers the libraries that confine a path.
package paths

import (
	"os"

	securejoin "github.com/cyphar/filepath-securejoin"

	"example.com/sdk/untrusted"
)

const workspace = "/srv/workspace"

// G4: securejoin confines its second argument under a clean root.
func SecureJoin() {
	inside, err := securejoin.SecureJoin(workspace, untrusted.Text())
	if err != nil {
		return
	}
	os.Remove(inside) // ok joined under a clean root
	anywhere, err := securejoin.SecureJoin(untrusted.Text(), "notes.txt")
	if err != nil {
		return
	}
	os.Remove(anywhere) // want "file-write"
}
