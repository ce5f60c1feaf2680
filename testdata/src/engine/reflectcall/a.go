// Package reflectcall covers a context that is passed by reflection, beside untrusted arguments (P7).
package reflectcall

import (
	"context"
	"encoding/json"
	"os"
	"reflect"
)

//taintvet:source llm
func model() string { return "" }

type (
	dirKey  struct{}
	noteKey struct{}
	input   struct{ Name string }
)

func handle(ctx context.Context, in input) {
	os.Remove(in.Name)                       // want "file-write"
	os.Remove(ctx.Value(dirKey{}).(string))  // ok
	os.Remove(ctx.Value(noteKey{}).(string)) // want "file-write"
}

func dispatch(ctx context.Context, handler any) {
	f := reflect.ValueOf(handler)
	in := reflect.New(f.Type().In(1))
	json.Unmarshal([]byte(model()), in.Interface())
	f.Call([]reflect.Value{reflect.ValueOf(ctx), in.Elem()})
}

func Serve() {
	ctx := context.WithValue(context.Background(), dirKey{}, os.Getenv("DIR"))
	dispatch(context.WithValue(ctx, noteKey{}, model()), handle)
}

// No decoder makes a context, either.
func Decoded() {
	var message struct{ ctx context.Context }
	json.Unmarshal([]byte(model()), &message)
	os.Remove(message.ctx.Value(dirKey{}).(string)) // ok
}
