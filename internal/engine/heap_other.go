//go:build !linux

package engine

// UseHugePages does nothing here.
func UseHugePages(int) {}
