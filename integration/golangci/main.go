// Golangci is golangci-lint with the taintvet plugin, as golangci-lint custom
// would build it, but with no clone.
package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/taintvet/taintvet/analyzer/plugin"
)

func main() {
	// With no version, the hash of the binary keys the cache.
	if err := commands.Execute(commands.BuildInfo{GoVersion: runtime.Version()}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitcodes.Failure)
	}
}
