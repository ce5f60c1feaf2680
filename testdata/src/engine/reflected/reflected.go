// Package reflected covers the rarer ways through reflect.
package reflected

import (
	"os"
	"reflect"
)

//taintvet:source llm
func source() string { return "" }

type box struct{ Path string }

func Send() {
	ch := make(chan string, 1)
	reflect.ValueOf(ch).Send(reflect.ValueOf(source()))
	os.Remove(<-ch) // want "file-write"
}

func Fields() {
	var b box
	for _, field := range reflect.ValueOf(&b).Elem().Fields() {
		field.SetString(source())
	}
	os.Remove(b.Path) // want "file-write"
	for f, field := range reflect.ValueOf(box{source()}).Fields() {
		os.Remove(field.String()) // want "file-write"
		os.Remove(f.Name)
	}
}

type listed struct{}

func (listed) Run(s string) { os.Remove(s) } // want "file-write"

func Methods() {
	for _, m := range reflect.ValueOf(listed{}).Methods() {
		m.Call([]reflect.Value{reflect.ValueOf(source())})
	}
}

func Pointer() {
	var b box
	reflect.ValueOf(func(b *box) { b.Path = source() }).Call([]reflect.Value{reflect.ValueOf(&b)})
	os.Remove(b.Path) // want "file-write"
}

type filler struct{}

func (filler) Fill(from, to *box) { to.Path = source() }

func MethodPointer() {
	var b, other box
	reflect.ValueOf(filler{}).MethodByName("Fill").Call([]reflect.Value{reflect.ValueOf(new(box)), reflect.ValueOf(&b)})
	os.Remove(b.Path) // want "file-write"
	os.Remove(other.Path)
}
