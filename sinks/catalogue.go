package sinks

import "embed"

// Catalogue holds the built-in models, one YAML file a library, in the folder
// catalogue.
//
//go:embed catalogue
var Catalogue embed.FS
