// Package clearpart covers clear on a part of a slice.
package clearpart

import "os"

//taintvet:source external
func source() string { return "" }

func Part() {
	list := []string{"a", source()}
	clear(list[:1])
	os.Remove(list[len(list)-1]) // want "file-write"
}

func Whole() {
	list := []string{"a", source()}
	clear(list)
	os.Remove(list[len(list)-1])
}
