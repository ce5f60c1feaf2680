// Package allvalid covers a helper that checks every element (G3).
package allvalid

import (
	"os"
	"strings"
)

//taintvet:source external
func source() string { return "" }

//taintvet:sanitizer file-write
func valid(s string) bool { return len(s) < 9 }

func allValid(all []string) bool {
	for _, s := range all {
		if !valid(s) {
			return false
		}
	}
	return true
}

func Joined() {
	all := []string{"a", source()}
	if allValid(all) {
		os.Remove(strings.Join(all, " ")) // ok
	}
}

func Element() {
	all := []string{"a", source()}
	if allValid(all) {
		os.Remove(all[1]) // ok
	}
}
