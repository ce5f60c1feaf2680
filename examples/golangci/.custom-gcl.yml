# `golangci-lint custom` reads this file, and builds ./custom-gcl.
version: v2.16.0
plugins:
  - module: github.com/taintvet/taintvet
    import: github.com/taintvet/taintvet/analyzer/plugin
    path: ../.. # your clone of taintvet
