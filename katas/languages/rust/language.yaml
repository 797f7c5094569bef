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
  declaration: '^\s*#\[(\w+::)*(test|rstest|test_case)\b|\]\s*#\[test\]'
  adapter: tests/adapter.rs
  config: [Cargo.toml, rustfmt.toml, rust-toolchain*]
  output: [/target/, '*.rs.bk']
  libraries: [/vendor/, /Cargo.lock]
env:
  CARGO_TERM_COLOR: never
  CARGO_TERM_QUIET: 'false'
  CARGO_TERM_VERBOSE: 'false'
  CARGO_TARGET_DIR: target
  CARGO_PROFILE_DEV_DEBUG: 'false'
  RUST_BACKTRACE: '0'
  RUST_TEST_NOCAPTURE: '0'
  RUST_TEST_THREADS: '1'
test:
  command: ['{node}', '{language}/test-host/main.js', '{cargo}', '{report}']
  warm: true
  startsQuickly: true
  report: tap
  seconds: 10
  running: '^@kata running ?(?<name>.*)'
errors: '^@kata error (?<file>.*?):(?<line>\d+): (?<message>.*)'
unwritten:
  # rustc rewords its messages, and keeps its codes. `rustc --explain E0425` says what one means.
  - '^error\[E0(026|405|407|412|422|425|432|433|437|438|531|559|560|576|583|599|609)\]'
  # These have no code.
  - '^error: cannot find (macro|attribute|derive macro)'
unwrittenImport: is not written yet, or it is a library
adapter:
  host: host
  reads: { exports: '^\s*pub fn (?<name>\w+)' }
  build: ['{cargo}', build, --offline, --message-format=short, --example, kata_host]
  errors: '^(?<file>\S+\.rs):(?<line>\d+):\d+: (?<message>error(\[\w+\])?: .*)'
  command: ['{build}/target/debug/examples/kata_host']
  twist: In Rust, a value with named fields arrives as a `HashMap<String, i32>` or a `HashMap<String, Vec<i32>>`, and a name as a `String`.
program: cargo run
coverage: Run `cargo install cargo-llvm-cov` once, and then `cargo llvm-cov --show-missing-lines`.
grammar: rust
