package errgroup

import (
	"fmt"
	"os"

	"golang.org/x/sync/errgroup"

	"example.com/sdk/untrusted"
)

// errgroup has no model: it is read from source.
func Wait() {
	var g errgroup.Group
	var path string
	g.Go(func() error { return fmt.Errorf("bad page: %s", untrusted.Text()) })
	g.Go(func() error { path = "cache"; return nil })
	os.Remove(g.Wait().Error()) // want "file-write"
	os.Remove(path)             // ok a constant
}
