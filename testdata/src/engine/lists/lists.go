// Package lists covers container/list.
package lists

import (
	"container/list"
	"os"
)

//taintvet:source external
func source() string { return "" }

func F() {
	q := list.New()
	q.PushBack(source())
	os.Remove(q.Front().Value.(string)) // want "file-write"
}
