// Package outcomes covers the ways in which a verdict travels to its test (G3).
package outcomes

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
)

//taintvet:source llm
func reply() string { return "" }

var errOutside = errors.New("outside")

func check(path string) error {
	if !filepath.IsLocal(path) {
		return errOutside
	}
	return nil
}

func checked(path string) (string, error) { return path, check(path) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func assert(ok bool) {
	if !ok {
		log.Fatal("failed")
	}
}

func warn(err error) {
	if err != nil && len(os.Args) > 1 {
		panic(err)
	}
}

func Stops() {
	os.Remove(must(checked(reply()))) // ok
	a, b := reply(), reply()
	assert(filepath.IsLocal(a))
	warn(check(b))
	os.Remove(a) // ok
	os.Remove(b) // want "file-write"
}

func logged(err error) error {
	log.Print(err)
	return err
}

func wrapped(err error) error {
	if err == nil {
		return nil
	}
	return &os.PathError{Err: err}
}

func swallowed(err error) error {
	if errors.Is(err, errOutside) {
		return nil
	}
	return err
}

func Wrapped() {
	path := reply()
	if logged(wrapped(check(path))) == nil {
		os.Remove(path) // ok
	}
	if swallowed(check(path)) == nil {
		os.Remove(path) // want "file-write"
	}
}

func collect(a, b string) []error {
	var errs []error
	if !filepath.IsLocal(a) {
		errs = append(errs, errOutside)
	}
	return append(errs, check(b))
}

func Joined() {
	a, b := reply(), reply()
	if errors.Join(check(a), check(b)) != nil {
		os.Remove(a) // want "file-write"
	} else {
		os.Rename(a, b) // ok
	}
	if errors.Join(collect(a, b)...) == nil {
		os.Rename(a, b) // ok
	}
	if errors.Join(collect(a, b)[1:]...) == nil {
		os.Remove(a) // want "file-write"
	}
	errs := []error{check(a)}
	if errs[0] = nil; errors.Join(errs...) == nil {
		os.Remove(a) // want "file-write"
	}
}

func awaited(ctx context.Context, ready chan bool, path string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	select {
	case <-ready:
	case <-ctx.Done():
		return ctx.Err()
	}
	return check(path)
}

func wrongCase(ctx context.Context, ready chan bool, path string) error {
	select {
	case <-ready:
		return ctx.Err()
	case <-ctx.Done():
	}
	return check(path)
}

func wrongContext(ctx, other context.Context, path string) error {
	select {
	case <-other.Done():
		return ctx.Err()
	default:
	}
	return check(path)
}

func Ended(ctx, other context.Context, ready chan bool) {
	path := reply()
	if awaited(ctx, ready, path) == nil {
		os.Remove(path) // ok
	}
	if wrongCase(ctx, ready, path) == nil {
		os.Remove(path) // want "file-write"
	}
	if wrongContext(ctx, other, path) == nil {
		os.Remove(path) // want "file-write"
	}
}
