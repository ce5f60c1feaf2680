// Package reflectmethod covers a method that reflect looks up.
package reflectmethod

import (
	"os"
	"reflect"
)

//taintvet:source external
func source() string { return "" }

type box struct{ A string }

func (b *box) Set(s string) { b.A = s }

func F() {
	b := &box{}
	reflect.ValueOf(b).MethodByName("Set").Call([]reflect.Value{reflect.ValueOf(source())})
	os.Remove(b.A) // want "file-write"
}
