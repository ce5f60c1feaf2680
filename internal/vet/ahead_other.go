//go:build !linux

package vet

// No run is whole here.

func (*command) startAhead() {}
func (*command) awaitAhead() {}
func (*command) runAhead()   {}
