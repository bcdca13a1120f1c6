name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings

  window:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/install
      - run: cargo test --locked --test window -- --ignored --test-threads 1

  release:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux, binary: eggfall }
          - { os: windows-latest, name: windows, binary: eggfall.exe }
          - { os: macos-latest, name: macos, binary: eggfall }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: eggfall-${{ matrix.name }}
          path: target/release/${{ matrix.binary }}
          if-no-files-found: error
