package model

import (
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Name matches functions (path.Func, path.Type.Method), fields
// (path.Type.Field), types or variables. It is a glob: {a,b} is either, *
// is anything but a slash, and ** is any directories.
type Name string

// Matches reports whether the name matches a symbol.
func (n Name) Matches(symbol string) bool {
	i := strings.IndexAny(string(n), "*{")
	if i < 0 {
		return string(n) == symbol
	}
	return strings.HasPrefix(symbol, strings.TrimSuffix(string(n[:i]), "/")) &&
		doublestar.MatchUnvalidated(string(n), symbol)
}

var major = regexp.MustCompile(`/v[0-9]+(/|\.|$)`)

// Unversioned returns a symbol or a package path without its major version.
func Unversioned(symbol string) string {
	if !strings.Contains(symbol, "/v") {
		return symbol
	}
	return major.ReplaceAllString(symbol, "$1")
}

var dottedVersion = regexp.MustCompile(`^(v[0-9]+|go|js)\.`)

// PackageOf returns the path of the package that declares a symbol. The last
// element of a path may hold a dot itself, as in gopkg.in/yaml.v3 or nats.go.
func PackageOf(symbol string) string {
	start := strings.LastIndexByte(symbol, '/') + 1
	dot := strings.IndexByte(symbol[start:], '.')
	if dot < 0 {
		return symbol
	}
	end := start + dot
	if start > 0 {
		end += len(dottedVersion.FindString(symbol[end+1:]))
	}
	return symbol[:end]
}

// Short returns a symbol as source code would qualify it.
func Short(symbol string) string {
	symbol = Unversioned(symbol)
	return symbol[strings.LastIndexByte(symbol, '/')+1:]
}

// Expand returns the names that the braces in n stand for.
func (n Name) Expand() (names []Name) {
	head, tail, found := strings.Cut(string(n), "}")
	open := strings.LastIndexByte(head, '{')
	if !found || open < 0 {
		return []Name{n}
	}
	for choice := range strings.SplitSeq(head[open+1:], ",") {
		names = append(names, Name(head[:open]+choice+tail).Expand()...)
	}
	return names
}
