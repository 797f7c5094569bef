packages:
  - packages/*
  - katas/*
  - katas/templates/*
  # A project of its own. As a member, it would make pnpm ask the registry, and hang offline.
  - '!katas/workbench'

# bin/kata.js does the first install. Left to pnpm, a folder copied from
# another laptop would lose its node_modules and then hang offline.
verifyDepsBeforeRun: false
trustLockfile: true
updateNotifier: false

# A laptop's own pnpm would download the one in package.json before each command, and hang offline.
# The second line is for pnpm 10. It must be null, because pnpm 12 refuses the name with any value.
pmOnFail: ignore
managePackageManagerVersions: null

# Keeps the engines out of the workbench's reach.
hoistWorkspacePackages: false

# The root's scripts run these. They belong to system-tests, which the first install leaves out.
publicHoistPattern: [dependency-cruiser, knip, prettier, turbo]

allowBuilds:
  esbuild: false
  pnpm: true

# The newest majors of several tools need Node 22, and the kit runs on Node 20.
catalog:
  entities: ^9
  esbuild: ^0.28.0
  eslint: 10.9.1
  fast-check: 4.11.1
  marked: ^18
  p-limit: ^6.2.0
  typescript: 6.0.3
  typescript-eslint: 8.77.0
  vite: 8.4.5
  # Exact, because the runner builds on the experimental pool API.
  vitest: 4.1.12
  yaml: ^2.8.0
  zod: ^4.1.0

overrides:
  # 5.1 needs Node 22.
  knip>strip-json-comments: 5.0.3

# Otherwise pnpm adds a line to the standard output of a command that exits 1, which spoils --json.
# To see what an install does, add --reporter=default.
reporter: silent
