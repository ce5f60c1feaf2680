// Package otherelement covers a check of one element and a use of another.
package otherelement

import (
	"os"
	"strings"
)

//taintvet:source external
func source() string { return "" }

//taintvet:sanitizer file-write
func valid(s string) bool { return len(s) < 9 }

func F() {
	all := strings.Split("a,b", ",")
	all = append(all, source())
	arr := [2]string(all)
	if valid(arr[0]) {
		os.Remove(all[len(all)-1]) // want "file-write"
	}
}

func OtherElement() {
	all := append(strings.Split("a,b", ","), source())
	if valid(all[0]) {
		os.Remove(all[len(all)-1]) // want "file-write"
	}
}

//taintvet:confirm
func ask(s string) bool { return len(s) < 9 }

func ifAgreed(s string, do func()) {
	if ask(s) {
		do()
	}
}

func Captured() {
	all := append(make([]string, 0, 8), source(), source())
	all = append(all[:1], all[1:]...)
	ifAgreed(all[len(all)-1], func() {
		os.Remove(all[0]) // want "file-write"
	})
}

func Cut() {
	all := []string{source(), source(), source()}
	if ask(strings.Join(all[:2], " ")) {
		os.Remove(all[2]) // want "file-write"
	}
}
