package lua

import (
	lua "github.com/yuin/gopher-lua"

	"example.com/sdk/untrusted"
)

func Run(vm *lua.LState) {
	vm.SetGlobal("page", lua.LString(untrusted.Text())) // ok data, not code
	vm.DoString(untrusted.Text())                       // want "exec"
}
