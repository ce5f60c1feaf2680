// Package templatefunc covers a template whose own text calls a func.
package templatefunc

import (
	"io"
	"os"
	"text/template"
)

//taintvet:source llm
func model() string { return "" }

func Untrusted() {
	remove := func(name string) error { return os.Remove(name) } // want "file-write"
	template.Must(template.New("").Funcs(template.FuncMap{"rm": remove}).Parse(model())).Execute(io.Discard, nil)
}

func Fixed() {
	remove := func(name string) error { return os.Remove(name) } // ok
	template.Must(template.New("").Funcs(template.FuncMap{"rm": remove}).Parse(`{{rm "lock"}}`)).Execute(io.Discard, nil)
}
