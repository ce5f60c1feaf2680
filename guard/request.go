package guard

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"os/exec"
	"reflect"
	"slices"
	"strconv"
	"time"
)

// The analyzer takes a confirmation to cover everything that its arguments hold
// (C2). So they are taken apart by reflection: fmt would print an address for a
// pointer, and let a String method leave things out.

// These limits also end a cycle of pointers.
const (
	maxDepth  = 64
	maxValues = 100_000
)

// revealer is any Tainted[T].
type revealer interface {
	reveal() (reflect.Value, []Source)
}

func (t Tainted[T]) reveal() (reflect.Value, []Source) {
	return reflect.ValueOf(t.value()), t.sources()
}

// A flattener lists the leaves of a request's arguments.
type flattener struct {
	*Request
	values int
	seen   map[Source]bool
}

// newRequest returns a request even with an error, for the audit log.
func newRequest(operation string, args []any) (req *Request, err error) {
	f := flattener{Request: &Request{ID: newID(), Operation: operation}, seen: map[Source]bool{}}
	for i := 0; i < len(args) && err == nil; i++ {
		err = f.walk(strconv.Itoa(i+1), reflect.ValueOf(args[i]), nil, 0)
	}
	if len(f.Sources) == 0 {
		f.Sources = sourcesOf(f.ID, nil)
	}
	return f.Request, err
}

// walk adds the leaves of v, which lies inside tainted values with the given sources.
func (f *flattener) walk(name string, v reflect.Value, from []Source, depth int) error {
	if f.values++; f.values > maxValues || depth > maxDepth {
		return fmt.Errorf("more than %d values, or nested more than %d deep", maxValues, maxDepth)
	}
	depth++
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, (kind == reflect.Func || kind == reflect.Chan) && v.IsNil():
		f.leaf(name, "nil", from)
	case kind == reflect.Pointer, kind == reflect.Interface:
		return f.walk(name, v.Elem(), from, depth)
	case kind == reflect.String:
		f.leaf(name, quote(v.String()), from)
	case kind == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		f.leaf(name, quote(string(v.Bytes())), from)
	case kind == reflect.Bool:
		f.leaf(name, strconv.FormatBool(v.Bool()), from)
	case v.CanInt():
		f.leaf(name, strconv.FormatInt(v.Int(), 10), from)
	case v.CanUint():
		f.leaf(name, strconv.FormatUint(v.Uint(), 10), from)
	case v.CanFloat():
		f.leaf(name, strconv.FormatFloat(v.Float(), 'f', -1, v.Type().Bits()), from)
	case kind == reflect.Struct:
		return f.walkStruct(name, v, from, depth)
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		return f.walkElements(name, v, from, depth)
	default:
		return fmt.Errorf("cannot show a %s", v.Type())
	}
	return nil
}

func (f *flattener) walkStruct(name string, v reflect.Value, from []Source, depth int) error {
	if v.CanInterface() {
		switch x := v.Interface().(type) {
		case revealer:
			// A struct that embeds a Tainted has its methods, and other fields too.
			if v.Type().PkgPath() == reflect.TypeFor[ID]().PkgPath() {
				inner, sources := x.reveal()
				return f.walk(name, inner, slices.Concat(from, sources), depth)
			}
		case time.Time:
			return f.walk(name, reflect.ValueOf(x.Format(time.RFC3339Nano)), from, depth)
		case url.URL:
			return f.walk(name, reflect.ValueOf(x.String()), from, depth)
		case exec.Cmd:
			v = reflect.ValueOf(command{x.Path, x.Args, x.Dir, x.Env, x.Stdin})
		}
	}
	for field, value := range v.Fields() {
		if !field.IsExported() && (!field.Anonymous || value.Kind() != reflect.Struct) {
			if value.IsZero() {
				continue
			}
			return fmt.Errorf("cannot show field %s of %s", field.Name, v.Type())
		}
		if err := f.walk(name+"."+field.Name, value, from, depth); err != nil {
			return err
		}
	}
	return nil
}

// command is the part of an exec.Cmd that decides what runs.
type command struct {
	Path  string
	Args  []string
	Dir   string
	Env   []string
	Stdin io.Reader
}

func (f *flattener) walkElements(name string, v reflect.Value, from []Source, depth int) error {
	type element struct {
		key   string
		value reflect.Value
	}
	if v.Len() == 0 {
		f.leaf(name, "empty", from)
	}
	if v.Kind() == reflect.Map && len(from) == 0 {
		f.note(sourcesOf(f.ID, nil)) // the keys are plain, even if no value is
	}
	var elements []element
	for key, value := range v.Seq2() {
		switch {
		case key.Kind() == reflect.String:
			elements = append(elements, element{quote(key.String()), value})
		case key.CanInt():
			elements = append(elements, element{strconv.FormatInt(key.Int(), 10), value})
		default:
			return fmt.Errorf("cannot show the keys of a %s", v.Type())
		}
	}
	if v.Kind() == reflect.Map {
		slices.SortFunc(elements, func(a, b element) int { return cmp.Compare(a.key, b.key) })
	}
	for _, e := range elements {
		if err := f.walk(name+"["+e.key+"]", e.value, from, depth); err != nil {
			return err
		}
	}
	return nil
}

func (f *flattener) leaf(name, text string, from []Source) {
	if len(from) == 0 {
		from = sourcesOf(f.ID, nil)
	}
	f.Args = append(f.Args, Arg{name, text, from})
	f.note(from)
}

func (f *flattener) note(sources []Source) {
	for _, s := range sources {
		if !f.seen[s] {
			f.seen[s] = true
			f.Sources = append(f.Sources, s)
		}
	}
}
