title: Go
needs:
  go:
    try: [[go], ['{GOROOT}/bin/go'], [/usr/local/go/bin/go]]
    with: [version]
    otherwise: Install Go 1.21 or later from go.dev, and open a new terminal.
  version:
    try: [['{go}', list, -m, -f, '{{.GoVersion}}']]
    gives: output
    otherwise: Install Go 1.21 or later from go.dev, and open a new terminal.
files:
  source: ['*.go']
  tests: ['*_test.go']
  declaration: '^func (Test(?!Main\()|Fuzz|Example)'
  helpers: [testdata/]
  adapter: adapter.go
  config: [go.mod, go.sum, go.work]
  output: [/*.exe, /*.test, /cover*.out, __debug_bin*]
  libraries: [/vendor/]
  manifests: [go.mod, go.sum]
# The line selects the language's rules, such as whether a loop's variable is shared.
starter: [{ file: go.mod, replace: go 1.21, by: 'go {version}' }]
# Nothing is downloaded.
env: { GOPROXY: 'off', GOTOOLCHAIN: local }
test:
  command: ['{node}', '{language}/test-host/main.js', '{go}', '{version}', '{report}']
  warm: true
  startsQuickly: true
  report: tap
  seconds: 5
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten:
  - '^undefined: |undefined \(type |^unknown field |^too many values in |\(missing method '
  - '^There is no package |^no non-test Go files|^no required module provides|is not in (std|GOROOT)'
unwrittenImport: Either it is not written yet
adapter:
  host: host
  reads: { package: '^package (?<name>\w+)' }
  withoutTests: true
  build: ['{go}', test, -buildvcs=false, -vet=off, -c, -o, kata_host.exe]
  errors:
    - '^(?<file>\S+\.go):(?<line>\d+):\d+: (?!too many errors)(?<message>.*)'
    - '^(?<message>found packages .*) in '
  command: ['{build}/kata_host.exe', -test.run=TestKataHost]
  twist: In Go, a value with named fields arrives as a map or a struct, such as `size map[string]int` or `rule struct{ Birth, Survival []int }`.
program: go run .
coverage: Run `go test -coverprofile cover.out ./...`, and then `go tool cover -html cover.out`.
grammar: go
