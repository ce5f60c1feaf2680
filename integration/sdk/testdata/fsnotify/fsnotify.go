package fsnotify

import (
	"os"

	"github.com/fsnotify/fsnotify"

	"example.com/sdk/untrusted"
)

func Follow() {
	w, _ := fsnotify.NewWatcher()
	w.Add(untrusted.Text())
	for e := range w.Events {
		os.ReadFile(e.Name)      // want "file-read"
		os.Remove(e.Op.String()) // ok only the operation
	}
	os.Remove(w.WatchList()[0]) // want "file-write"
}

func FollowFirst() {
	w, _ := fsnotify.NewBufferedWatcher(8)
	go func() {
		select {
		case e := <-w.Events:
			os.ReadFile(e.Name) // want "file-read"
		case <-w.Errors:
		}
	}()
	w.AddWith(untrusted.Text())
}

func FollowFixed() {
	w, _ := fsnotify.NewWatcher()
	w.Add("docs")
	w.Remove(untrusted.Text())
	for e := range w.Events {
		os.ReadFile(e.Name) // ok a fixed directory
	}
}
