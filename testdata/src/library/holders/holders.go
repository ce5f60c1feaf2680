// Package holders covers data that is taken back out of a library's value.
package holders

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"unique"
)

//taintvet:source llm
func model() string { return "" }

type job struct{ Path string }

func Reflected() {
	os.Remove(reflect.ValueOf(job{model()}).Field(0).Interface().(string))         // want "file-write"
	os.Remove(reflect.ValueOf([]*job{{model()}}).Index(0).Interface().(*job).Path) // want "file-write"
	os.Remove(reflect.ValueOf(job{"a"}).Field(0).Interface().(string))             // ok

	path, _ := reflect.TypeAssert[string](reflect.ValueOf(&job{model()}).Elem().Field(0))
	os.Remove(path) // want "file-write"
}

func SetByName() {
	var j job
	reflect.ValueOf(&j).Elem().FieldByNameFunc(func(string) bool { return true }).SetString(model())
	os.Remove(j.Path) // want "file-write"
}

func Unique() {
	j := new(job)
	unique.Make(j).Value().Path = model()
	os.Remove(j.Path)                       // want "file-write"
	os.Remove(unique.Make(model()).Value()) // want "file-write"
	os.Remove(unique.Make("a").Value())     // ok
}

func UniqueProgram() {
	name := unique.Make(model())     // ok
	exec.Command(name.Value()).Run() // want "exec"
}

type refusal struct{ body []byte }

func (*refusal) Error() string { return "refused" }

func Unwrapped() {
	err := fmt.Errorf("asking: %w", &refusal{[]byte(model())})
	os.Remove(string(errors.Unwrap(err).(*refusal).body)) // want "file-write"
}
