// Package filtered covers loops that copy only some characters. They are no sanitizers, but one that works is low (G5, K7).
package filtered

import (
	"os"
	"os/exec"
	"strings"
	"unicode"
)

//taintvet:source llm
func model() string { return "" }

func slug(title string) string {
	var b strings.Builder
	for _, r := range title {
		switch {
		case r >= 'a' && r <= 'z', '0' <= r && r < ':' || r == '-':
			b.WriteRune(r)
		default:
			b.WriteByte('_')
		}
	}
	return b.String()
}

func Slug() {
	os.RemoveAll("boards/" + slug(model())) // want "file-write" // low
	exec.Command(slug(model())).Run()       // want "exec" // high
}

func Unchanged() {
	if name := model(); name == slug(name) {
		os.RemoveAll("boards/" + name) // want "file-write" // low
	}
}

func isPlain(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' }

func replaced(name string) (safe string) {
	for _, r := range name {
		if !isPlain(r) {
			r = '_'
		}
		safe += string(r)
	}
	return safe
}

func WithDots() {
	os.Remove("boards/" + replaced(model()))    // want "file-write" // low
	os.RemoveAll("boards/" + replaced(model())) // want "file-write" // high
}

func WideRange(name []byte) {
	for _, c := range []byte(model()) {
		if c >= 'A' && c <= 'z' { // which has the backslash
			name = append(name, c)
		}
	}
	os.Remove(string(name)) // want "file-write" // high
}

func OnlySometimes(strict bool) {
	name := ""
	for _, r := range model() {
		if unicode.IsLetter(r) || !strict {
			name += string(r)
		}
	}
	os.Remove(name) // want "file-write" // high
}

func TheOneBefore() {
	name, before := "", 'a'
	for _, r := range model() {
		if unicode.IsLetter(before) {
			name += string(r)
		}
		before = r
	}
	os.Remove(name) // want "file-write" // high
}

func Mapped(unknown func(rune) rune) {
	letters := func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}
	os.Remove(strings.Map(letters, model()))         // want "file-write" // low
	os.Remove(strings.Map(unicode.ToLower, model())) // want "file-write" // high
	os.Remove(strings.Map(unknown, model()))         // want "file-write" // high
}

func WithSuffix() {
	var stem strings.Builder
	for _, r := range model() {
		if r >= 'a' && r <= 'z' || r == '.' {
			stem.WriteRune(r)
		}
	}
	os.RemoveAll("notes/" + stem.String() + ".md") // want "file-write" // low
	os.RemoveAll("notes/" + stem.String())         // want "file-write" // high
}
