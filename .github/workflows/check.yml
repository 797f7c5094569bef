name: check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - if: runner.os == 'macOS'
        run: brew install tmux
      - run: npx -y pnpm@12.30.1 kata:doctor
      - run: npx -y pnpm@12.30.1 check
      - run: npx -y pnpm@12.30.1 test:system
      - if: runner.os == 'Windows'
        run: npx -y pnpm@12.30.1 test:windows
