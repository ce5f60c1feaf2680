// Package race covers a goroutine that stores after a check.
package race

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

//taintvet:sanitizer file-write
func valid(s string) bool { return len(s) < 9 }

func F() {
	s := "plain"
	start, done := make(chan bool), make(chan bool)
	go func() { <-start; s = source(); close(done) }()
	ok := valid(s)
	close(start)
	<-done
	if ok {
		os.Remove(s) // want "file-write"
	}
}
