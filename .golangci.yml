version: "2"
run:
  build-tags: [e2e, platforms, wine]
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, predeclared, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck] # ease.EaseIn is CSS's name.
        - name: package-comments
        - name: receiver-naming
        - name: unused-parameter
    staticcheck:
      # ST1005: errors begin with the name of the field at fault.
      checks: [all, -ST1005]
formatters:
  enable: [gofmt, goimports]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
