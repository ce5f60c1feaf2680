// Package permute covers constant indexes after elements have moved.
package permute

import (
	"os"
	"slices"
	"sort"
)

//taintvet:source external
func source() string { return "" }

func Reverse() {
	all := []string{"plain", source()}
	slices.Reverse(all)
	os.Remove(all[0]) // want "file-write"
}

func Sort() {
	all := []string{"plain", source()}
	sort.Strings(all)
	os.Remove(all[0]) // want "file-write"
}

func ReverseThenStore(i int) {
	all := []string{"plain", source()}
	slices.Reverse(all)
	all[i] = "plain"
	os.Remove(all[0]) // want "file-write"
}
