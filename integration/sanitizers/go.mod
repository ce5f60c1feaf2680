module github.com/taintvet/taintvet/integration/sanitizers

go 1.26.0

require (
	al.essio.dev/pkg/shellescape v1.6.1
	github.com/cyphar/filepath-securejoin v0.7.0
	github.com/kballard/go-shellquote v0.0.0-20180428030007-95032a82bc51
	mvdan.cc/sh/v3 v3.15.0
)
