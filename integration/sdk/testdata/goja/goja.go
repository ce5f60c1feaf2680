package goja

import (
	"github.com/dop251/goja"

	"example.com/sdk/untrusted"
)

func Run() {
	vm := goja.New()
	vm.Set("page", untrusted.Text())                                 // ok data, not code
	vm.RunString(untrusted.Text())                                   // want "exec"
	vm.RunProgram(goja.MustCompile("page", untrusted.Text(), false)) // want "exec"
}
