package model

import (
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// A Policy is all that the engine needs to know of the user's choices.
type Policy struct {
	// Kinds holds, by rule, the sources that it reports. A rule that is off
	// has none; protected-path is on when it has any.
	Kinds [sinks.NumRules]sources.Kinds
	// AnyContent makes the bytes of every file a sink.
	AnyContent bool
	// RunScope turns off tables, stores and operator's files as carriers (P9).
	RunScope bool
	// Protected holds globs, where ~ is the home directory.
	Protected []string
	// User holds the entries of the config.
	User *Set
}

// A Catalogue holds the built-in models.
type Catalogue interface {
	// Modelled reports whether the package's bodies are left unread.
	Modelled(pkgPath string) bool
	// Sets returns the entries that may be about the package. Their names
	// carry no major version.
	Sets(pkgPath string) ([]*Set, error)
}
