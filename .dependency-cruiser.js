/** The packages that each package may import. */
const mayImport = {
  bundle: [],
  life: [],
  pegs: [],
  laws: [],
  constraints: [],
  round: ['constraints'],
  retreat: [],
  store: [],
  locale: [],
  catalog: ['bundle', 'laws', 'locale', 'round', 'store'],
  scratch: [],
  'system-tests': [
    'catalog',
    'laws',
    'pegs',
    'round',
    'scratch',
    'store',
    'toolchain',
    'toolchain-command',
    'toolchain-vitest',
    'workbench',
  ],
  toolchain: ['laws', 'round', 'store'],
  'toolchain-vitest': ['bundle', 'constraints', 'laws', 'store', 'toolchain'],
  'toolchain-command': ['bundle', 'laws', 'store', 'toolchain'],
  workbench: ['catalog', 'laws', 'locale', 'round', 'store', 'toolchain'],
  replay: ['bundle', 'locale', 'round', 'workbench'],
  room: ['bundle', 'catalog', 'locale', 'retreat', 'round', 'store'],
  benchmarks: ['bundle', 'life', 'pegs', 'scratch', 'toolchain'],
};

const test = '\\.test\\.ts$|/testing/';

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([name, others]) => ({
      name: `imports-of-${name}`,
      from: { path: `^packages/${name}/` },
      to: { path: '^packages/', pathNot: `^packages/(${[name, ...others].join('|')})/` },
    })),
    {
      name: 'katas-import-only-engines-laws-and-messages',
      from: { path: '^katas/([^/]+)/', pathNot: '^katas/templates/' },
      to: { path: '^(packages|katas)/', pathNot: '^(packages/(life|pegs|laws|locale)|katas/$1)/' },
    },
    {
      name: 'templates-import-only-katas',
      from: { path: '^katas/templates/' },
      to: { path: '^packages/' },
    },
    {
      name: 'katas-are-found-by-folder',
      from: { path: '^packages/' },
      to: { path: '^katas/' },
    },
    {
      name: 'index-is-the-whole-surface',
      // packages/runner is no package, but the two files of toolchain-vitest that workbenches name.
      from: { path: '^(packages|katas)/([^/]+)/', pathNot: '^packages/runner/' },
      to: {
        path: '^packages/',
        pathNot: ['^$1/$2/', '^packages/[^/]+/src/(index|file-kinds|usual-thresholds)\\.[jt]s$'],
      },
    },
    {
      name: 'round-loads-no-eslint',
      from: { path: '^packages/round/' },
      to: { path: '^packages/constraints/', pathNot: '/usual-thresholds\\.ts$' },
    },
    {
      name: 'engines-have-no-dependencies',
      from: { path: '^packages/(life|pegs)/', pathNot: test },
      to: { pathNot: '^packages/$1/' },
    },
    {
      name: 'pure-packages-know-no-node',
      from: { path: '^packages/(round|retreat)/', pathNot: test },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only-tests-import-testing',
      from: { pathNot: test },
      to: { path: '^(packages|katas)/.*/testing/' },
    },
    {
      name: 'vitest-internals-have-one-folder',
      from: { pathNot: '/vitest-internals/' },
      to: { path: '/vitest/(dist/)?worker' },
    },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'no-missing-imports', from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(katas/workbench|packages/[^/]+/dist)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
