name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      # A newer clippy has new lints, so the checks run on the oldest Rust that builds the game.
      - run: rustup default 1.100.1 && rustup component add clippy rustfmt
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/katabasis
      - run: .ci/run
