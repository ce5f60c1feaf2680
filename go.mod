module github.com/taintvet/taintvet

go 1.27.0

require (
	github.com/bmatcuk/doublestar/v4 v4.10.9
	github.com/golangci/plugin-module-register v0.1.2
	github.com/rogpeppe/go-internal v1.16.0
	go.yaml.in/yaml/v3 v3.0.6
	golang.org/x/mod v0.44.0
	golang.org/x/sync v0.25.0
	golang.org/x/term v0.49.0
	golang.org/x/tools v0.54.0
)

require golang.org/x/sys v0.51.0 // indirect
