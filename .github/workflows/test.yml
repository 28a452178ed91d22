name: Test

on:
  pull_request:
  # Pushes to main are tested by the Deploy workflow, which calls this one.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: end2end/package-lock.json
      - uses: ./.github/actions/rust
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: end2end/test-results
          if-no-files-found: ignore
