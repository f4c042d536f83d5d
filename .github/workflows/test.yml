name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # Linux tests in code-server, and alone runs the browser tests. The others use desktop VS Code.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: npm test
      - if: always() && runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: out/screenshots
          if-no-files-found: ignore
