version: "2"
linters:
  enable: [taintvet]
  settings:
    custom:
      taintvet:
        type: module
        description: Untrusted data that reaches a command, a file or a request.
        # With no settings, the plugin reads .taintvet.yaml, as the command does.
  exclusions:
    generated: disable # a sink in generated code is still a sink
issues:
  # By default golangci-lint shows one issue a line, three alike, and fifty a linter.
  uniq-by-line: false
  max-same-issues: 0
  max-issues-per-linter: 0
