import type { Project } from '../differential.ts';

const code = 'pub fn lives(n: u8) -> bool {\n    n == 3\n}\n';
const three = '#[test]\nfn three() { assert!(life::lives(3)); }\n';
const four = '#[test]\nfn four() { assert!(life::lives(4), "crowded"); }\n';
const inside = (tests: string): string => tests.replaceAll('life::', 'crate::');
const withTests = (tests: string): Project['files'] => ({
  'src/lib.rs': code,
  'tests/life.rs': tests,
});
const calling = (body: string): Project['files'] => withTests(`#[test]\nfn calls() { ${body} }\n`);
const green = withTests(three);
const manifest = (more: string, name = 'life'): string =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}\n`;

/** The usual command passes, since it says nothing of the file. */
const passedOver = { kit: { passes: false }, usual: { passes: true, passed: 1, failed: 0 } };

export const rustProjects: Record<string, Project> = {
  'the starter': { files: {}, color: 'red', says: /tests\/life.rs [^]*not yet/ },
  'two files, and the first fails': {
    files: { ...green, 'tests/crowd.rs': four },
    color: 'red',
    says: 'tests/crowd.rs crowded',
  },
  'tests inside the module': {
    files: {
      'src/lib.rs': `${code}#[cfg(test)]\nmod tests {\n${inside(three + four)}}\n`,
      'tests/life.rs': undefined,
    },
    color: 'red',
    says: 'src/lib.rs crowded',
  },
  'tests in a module file': {
    files: {
      ...green,
      'src/lib.rs': `${code}#[cfg(test)]\nmod tests;\n`,
      'src/tests.rs': inside(three),
    },
    color: 'green',
  },
  'a program with tests': {
    files: {
      'src/lib.rs': undefined,
      tests: undefined,
      'src/main.rs': `${code}fn main() {}\n${inside(three)}`,
    },
    color: 'green',
  },
  'doc tests': {
    files: {
      ...green,
      'src/lib.rs': `/// \`\`\`\n/// assert!(life::lives(4));\n/// \`\`\`\n/// \`\`\`no_run\n/// loop {}\n/// \`\`\`\n${code}`,
    },
    color: 'red',
    says: 'lives(4)',
  },
  "a test prints what looks like Cargo's report": {
    files: calling(
      'println!("running 3 tests\\ntest result: ok. so far\\nfailures:\\n    calls");',
    ),
    color: 'green',
  },
  'code writes to stdout itself': {
    files: calling('use std::io::Write; std::io::stdout().write_all(b".O.").unwrap();'),
    color: 'green',
  },
  'a failing test writes "ok" to stdout': {
    files: calling(
      'use std::io::Write; std::io::stdout().write_all(b"ok\\n.O.\\n").unwrap(); panic!("no");',
    ),
    color: 'red',
  },
  'a test that should panic does not, and another does': {
    files: withTests(
      '#[test]\n#[should_panic]\nfn calm() {}\n#[test]\n#[should_panic]\nfn wild() { panic!() }',
    ),
    color: 'red',
    says: 'did not panic',
  },
  'a test returns an error': {
    files: withTests('#[test]\nfn parses() -> Result<(), String> { Err("no cell".into()) }'),
    color: 'red',
    says: 'no cell',
  },
  'all tests are ignored': {
    files: withTests(`#[ignore = "later"]\n${four}`),
    color: 'broken',
    says: 'No test ran. Write one in tests/life.rs.',
    differs: { kit: { passes: false }, usual: { passes: true } },
  },
  'a test ends the process': {
    files: calling('std::process::exit(0);'),
    color: 'broken',
    says: '"calls" ended the process',
    differs: { kit: { passes: false }, usual: { passes: true } },
  },
  'the stack overflows': {
    files: calling('fn deep(n: u64) -> u64 { deep(n + 1) + 1 } deep(0);'),
    color: 'broken',
    says: '"calls" ended the process',
  },
  'a function, a type and a module are not written': {
    files: calling('life::next(); life::World::new(); let _: life::Cell; use life::board::Board;'),
    color: 'red',
  },
  'a method, a variant and a field are not written': {
    files: {
      ...calling(
        'life::Cell::Dead; life::World::new(); life::World {}.next(); life::World {}.cells; life::World { size: 1 };',
      ),
      'src/lib.rs': 'pub enum Cell { Alive }\npub struct World {}\n',
    },
    color: 'red',
  },
  'the types do not match': {
    files: calling('life::lives("three");'),
    color: 'broken',
    says: 'E0308',
  },
  'the code itself calls what is not written': {
    files: { ...green, 'src/lib.rs': 'pub fn lives(n: u8) -> bool { rule(n) }' },
    color: 'broken',
    says: 'src/lib.rs',
  },
  'no mod line names a file, whose test has the name of another': {
    files: { ...green, 'src/crowd.rs': inside(three) },
    color: 'broken',
    says: /src\/crowd.rs did not run.*mod crowd;/,
    differs: passedOver,
  },
  'a feature hides a file': {
    files: { ...green, 'tests/crowd.rs': `#![cfg(feature = "slow")]\n${four}` },
    color: 'broken',
    says: /tests\/crowd.rs did not run.*cfg/,
    differs: passedOver,
  },
  'tests that a macro makes, and tests that are commented out': {
    files: {
      ...withTests(
        'macro_rules! case { ($name:ident) => { #[test] fn $name() {} } }\ncase!(a);\ncase!(b);',
      ),
      'src/old.rs': `/*\n${four}*/\n// #[test] fn five() {}`,
    },
    color: 'green',
  },
  'an import that Cargo.toml does not name': {
    files: withTests(`use rand::Rng;\n${three}`),
    color: 'red',
    says: /not written yet, or it is a library.*cargo add rand/,
  },
  'a library that Cargo.toml names is missing': {
    files: { ...green, 'Cargo.toml': manifest('[dev-dependencies]\nkata-checks = "1"') },
    color: 'broken',
    says: /kata-checks is not installed.*cargo fetch/,
  },
  'a vendored library': {
    files: {
      ...calling('assert_eq!(checks::THREE, 3);'),
      'Cargo.toml': manifest('[dev-dependencies]\nchecks = "0.1"'),
      '.cargo/config.toml':
        '[source.crates-io]\nreplace-with = "own"\n[source.own]\ndirectory = "vendor"\n',
      'vendor/checks/Cargo.toml': manifest('', 'checks'),
      'vendor/checks/.cargo-checksum.json': '{"files":{}}',
      'vendor/checks/src/lib.rs': 'pub const THREE: u8 = 3;\n#[test]\nfn own() {}\n',
    },
    color: 'green',
  },
  'Cargo.toml has a typo': {
    files: { ...green, 'Cargo.toml': manifest('[dependencies') },
    color: 'broken',
    says: /^Cargo.toml /m,
  },
};
