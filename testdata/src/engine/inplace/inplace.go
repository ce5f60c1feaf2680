// Package inplace covers slice functions that write in place.
package inplace

import (
	"os"
	"slices"
)

//taintvet:source external
func source() string { return "" }

func Insert() {
	all := append(make([]string, 0, 8), "a", "b")
	_ = slices.Insert(all, 0, source())
	os.Remove(all[0]) // want "file-write"
}

func Delete() {
	all := []string{"a", source()}
	_ = slices.Delete(all, 0, 1)
	os.Remove(all[0]) // want "file-write"
}
