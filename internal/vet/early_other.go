//go:build !linux

package vet

// No run is whole here.

func startEarly() {}

func runEarly(int) {}

func (*command) takeTurn() (done func()) { return func() {} }
