title: Go
needs:
  go:
    try: [[go], ['{GOROOT}/bin/go'], [/usr/local/go/bin/go]]
    with: [version]
    otherwise: Install Go 1.21 or later from go.dev, and open a new terminal.
files:
  source: ['*.go']
  tests: ['*_test.go']
  helpers: [testdata/]
  adapter: adapter.go
  config: [go.mod, go.sum, go.work]
  output: [/*.exe, /*.test, /cover*.out, __debug_bin*]
  libraries: [/vendor/]
  manifests: [go.mod, go.sum]
# Nothing is downloaded, and what was built in one folder serves in the next.
env: { GOPROXY: 'off', GOTOOLCHAIN: local, GOFLAGS: -trimpath -buildvcs=false }
test:
  # With -bench, which here matches nothing, Go tests one package at a time and holds back no output.
  command: ['{go}', test, -v, -vet=off, -count=1, -fullpath, -bench=^$, ./...]
  filter: [-run, '(?i){pattern}']
  seconds: 5
  running: '=== RUN +(?<name>\S+)'
  report:
    passed: '--- PASS: (?<name>\S+)'
    failed: '--- FAIL: (?<name>\S+)'
    skipped: '--- SKIP: (?<name>\S+)'
    details:
      - '=== (RUN|CONT|NAME) +(?<name>\S+)\n(?<text>[^]*?)(?==== |--- (PASS|FAIL|SKIP))'
      - '--- FAIL: (?<name>\S+) .*\n(?<text>panic: [^]*)'
    message:
      - '^ {4,}(\S+\.go:\d+: )?(?<text>.*)'
      - '^(?<text>panic: .*?)( \[recovered.*)?$[^]*'
errors:
  - '^(?<file>\S+\.go):(?<line>\d+):\d+: (?!too many errors)(?<message>.*)'
  - '^(?<file>go\.mod):(?<line>\d+): (?<message>.*)'
  - '^\S+: (?<message>no non-test Go files.*)'
unwritten:
  - '^undefined: |undefined \(type |^unknown field |^too many values in |\(missing method '
  - 'is not in (std|GOROOT)|^no non-test Go files'
  - '^no required module provides package (?!github\.com/(stretchr|google|onsi|matryer|smartystreets)/|golang\.org/|gopkg\.in/|gotest\.tools|pgregory\.net/)'
adapter:
  host: host
  reads: { package: '^package (?<name>\w+)' }
  withoutTests: true
  build: ['{go}', test, -vet=off, -c, -o, kata_host.exe]
  command: ['{build}/kata_host.exe', -test.run=TestKataHost]
  twist: In Go, a value with named fields arrives as a map or a struct, such as `size map[string]int` or `rule struct{ Birth, Survival []int }`.
program: go run .
grammar: go
