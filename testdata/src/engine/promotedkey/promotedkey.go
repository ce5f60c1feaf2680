// Package promotedkey covers struct literals whose keys are promoted fields.
package promotedkey

import (
	"os"
	"os/exec"
)

//taintvet:source llm
func model() string { return "" }

type (
	place struct{ Dir, Name string }
	file  struct{ place }
	job   struct {
		file
		Log string
	}
)

func Fields() {
	j := job{Dir: "/tmp", Name: model(), Log: "log"}
	os.Remove(j.file.place.Name) // want "file-write"
	os.Remove(j.Dir)             // ok
	os.Remove(j.Log)             // ok
}

func Overwritten() {
	j := &job{Name: model()}
	*j = job{Dir: j.Name}
	os.Remove(j.Dir)  // want "file-write"
	os.Remove(j.Name) // ok
}

func SinkField() {
	c := &struct{ exec.Cmd }{
		Path: model(), // want "exec"
	}
	c.Run()
}
