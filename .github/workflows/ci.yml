name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # The API listing and the compile errors quote this Rust. The runner's own MySQL would clash with MariaDB.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  without-servers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo +stable test --locked

  scripts:
    strategy:
      fail-fast: false
      matrix:
        script:
          - scripts/platforms.sh oldest_rust
          - scripts/licences.sh
          - scripts/packages.sh
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # packages.sh depends on the checkout by a git URL, and Cargo cannot fetch from a shallow one.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: ${{ matrix.script }}
