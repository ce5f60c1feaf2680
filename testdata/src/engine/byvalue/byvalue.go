// Package byvalue covers values that a library gets as they are, and not by a pointer (S5, P7).
package byvalue

import (
	"encoding/json"
	"iter"
	"net/http"
	"os"
	"reflect"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

type signer struct{ token, agent string }

func (s signer) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Set("Authorization", s.token) // want "http-header"
	r.Header.Set("User-Agent", s.agent)    // ok
	return http.DefaultTransport.RoundTrip(r)
}

func Client() *http.Client { return &http.Client{Transport: signer{model(), "app"}} }

func Pulled() {
	next, stop := iter.Pull(strings.Lines(model()))
	defer stop()
	line, _ := next()
	os.Remove(line) // want "file-write"
}

type task struct{ Path string }

func Reflected() {
	v := reflect.New(reflect.TypeFor[task]())
	json.Unmarshal([]byte(model()), v.Interface())
	os.Remove(v.Elem().Interface().(task).Path) // want "file-write"
	os.Remove(v.Interface().(*task).Path)       // want "file-write"
}

//taintvet:source mcp
func arguments() []reflect.Value { return nil }

func logged(handler any) reflect.Value {
	inner := reflect.ValueOf(handler)
	return reflect.MakeFunc(inner.Type(), func(args []reflect.Value) []reflect.Value { return inner.Call(args) })
}

func Wrapped() {
	logged(func(t task) {
		os.Remove(t.Path) // want "file-write"
	}).Call(arguments())
}

// stream stands for a library's.
//
//taintvet:source llm
func stream() iter.Seq2[string, error] { return nil }

func Streamed() {
	for text, err := range stream() {
		os.Remove(text)        // want "file-write"
		os.Remove(err.Error()) // ok
	}
	next, _ := iter.Pull2(stream())
	text, err, _ := next()
	os.Remove(text)        // want "file-write"
	os.Remove(err.Error()) // ok
}
