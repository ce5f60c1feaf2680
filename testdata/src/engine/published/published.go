// Package published covers variables that expvar holds.
package published

import (
	"expvar"
	"os"
)

//taintvet:source llm
func source() string { return "" }

var last = expvar.NewString("last")

func Set() {
	last.Set(source())
	expvar.NewString("version").Set("1")
	v := new(expvar.String)
	expvar.Publish("tool", v)
	v.Set(source())
}

func Get() {
	os.Remove(last.Value())                                // want "file-write"
	os.Remove(expvar.Get("last").String())                 // want "file-write"
	os.Remove(expvar.Get("tool").(*expvar.String).Value()) // want "file-write"
	os.Remove(expvar.Get("version").String())
}
