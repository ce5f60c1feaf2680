// Taintvet reports untrusted data, such as a model's output, that reaches a
// command, a file or an outbound request in a Go program.
//
// Usage:
//
//	taintvet [flags] [packages]
//	go vet -vettool=$(which taintvet) [packages]
//
// Run taintvet help for the flags and the subcommands.
package main

import (
	"os"

	"github.com/taintvet/taintvet/internal/cli"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/vet"
)

func main() {
	engine.SpendMemory()
	args := os.Args[1:]
	if vet.Invoked(args) {
		os.Exit(vet.Main(args))
	}
	os.Exit(cli.Main(args, os.Stdout, os.Stderr))
}
