module github.com/taintvet/taintvet/integration/sdk

go 1.27.0

require (
	github.com/taintvet/taintvet v0.0.0
	golang.org/x/tools v0.54.0
)

require (
	github.com/bmatcuk/doublestar/v4 v4.10.9 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/mod v0.44.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
)

replace github.com/taintvet/taintvet => ../..
