title: Rust
needs:
  cargo:
    try: [[cargo], ['{home}/.cargo/bin/cargo']]
    with: [--version]
    otherwise: Install Rust from rustup.rs, and open a new terminal.
files:
  source: ['*.rs']
  tests: [/tests/*.rs]
  helpers: [tests/, tests.rs, '*_test.rs', '*_tests.rs']
  # An item for tests only, with its attributes and comments. It is one line, or ends with a brace at the margin.
  testsInside: '^(#\[.*\]\r?\n)*#\[(cfg\(test\)|test)\](\s|#\[[^\]]*\]|//.*$|/\*([^*]|\*(?!/))*\*/)*(pub\S* )?(mod|fn|use) (((?!//).)*[;}][ \t]*(//.*)?$|[^]*?^\};?)(\r?\n)?'
  adapter: tests/adapter.rs
  config: [Cargo.toml, rustfmt.toml, rust-toolchain*]
  output: [/target/, '*.rs.bk']
  libraries: [/vendor/, /Cargo.lock]
env:
  CARGO_TERM_COLOR: never
  CARGO_TARGET_DIR: target
  CARGO_PROFILE_DEV_DEBUG: 'false'
  RUST_BACKTRACE: '0'
  RUST_TEST_THREADS: '1'
test:
  command: ['{cargo}', test, --offline, --no-fail-fast, --message-format=short, --, --show-output]
  filter: ['{name}', '{lowercase}']
  seconds: 10
  running: '^test (?<name>.+?)( - should panic)? \.\.\. '
  report:
    passed: '^test (?<name>.+?)( - should panic)? \.\.\. ok'
    failed: '^test (?<name>.+?)( - should panic)? \.\.\. FAILED'
    skipped: '^test (?<name>.+?)( - should panic)? \.\.\. ignored'
    details:
      - '^---- (?<name>.+?) stdout ----\n(?<text>[^]*?)(?=^---- |^(failures|successes):)'
    message:
      - '^thread .* panicked at .*\n(?<text>[^]*?)(^note: run with.*|(?![^]))'
      - '^(?<text>(Error: |note: test did not panic).*)'
errors: '^(?<file>\S+\.rs):(?<line>\d+):\d+: error(\[\w+\])?: (?<message>.*)'
unwritten: '^(cannot find (function|value|type|struct|trait|tuple|unit|module|attribute)|cannot find `|unresolved import|failed to resolve|no (method|function or associated item|variant|variant or associated item|associated \w+( or \w+)?) named|no field|(struct|variant) .* has no field)'
adapter:
  host: host
  reads: { exports: '^\s*pub fn (?<name>\w+)' }
  build: ['{cargo}', build, --offline, --message-format=short, --example, kata_host]
  command: ['{build}/target/debug/examples/kata_host']
  twist: In Rust, a value with named fields arrives as a `HashMap<String, i32>` or a `HashMap<String, Vec<i32>>`, and a name as a `String`.
program: cargo run
grammar: rust
