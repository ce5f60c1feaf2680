package purego

import (
	"github.com/ebitengine/purego"

	"example.com/sdk/untrusted"
)

func Load() {
	purego.Dlopen(untrusted.Text(), purego.RTLD_NOW) // want "exec"
	purego.Dlopen("libc.so.6", purego.RTLD_NOW)      // ok a constant
}
