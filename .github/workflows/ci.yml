name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      # The snapshots contain this rustc version's messages, and a later Clippy may add lints.
      - run: rustup toolchain install 1.100.1 --component clippy,rustfmt && rustup default 1.100.1
      - run: .ci/run
