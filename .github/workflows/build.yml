name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # A newer clippy has new lints, which must not stop a release.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: A tag must name the crate's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')"
      - run: .ci/install libudev-dev
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo clippy --locked --all-targets --features gamepad -- -D warnings

  window:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/install
      - run: cargo test --locked --test window -- --ignored --test-threads 1

  browser:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/browser
        env:
          # AppArmor denies the runner's `chromium` a sandbox. Its Chrome has one, and matches its chromedriver.
          CHROMIUM: google-chrome

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built in Debian 12, the game runs on any Linux whose C library is no older.
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-24.04, container: "rust:1-bookworm" }
          - { target: aarch64-unknown-linux-gnu, os: ubuntu-24.04-arm, container: "rust:1-bookworm" }
          - { target: x86_64-pc-windows-msvc, os: windows-2025, ending: .exe }
          - { target: aarch64-apple-darwin, os: macos-26 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      FEATURES: ${{ contains(matrix.target, 'linux') && 'gamepad' || '' }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - if: runner.os == 'Linux'
        run: .ci/install libudev-dev python3
      - run: cargo test --locked --target "$TARGET" --features "$FEATURES"
      - run: cargo build --locked --release --target "$TARGET" --features "$FEATURES"
      - run: python3 .ci/archive "$TARGET" "target/$TARGET/release/eggfall${{ matrix.ending }}"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: target/dist/
          if-no-files-found: error

  page:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/web
      - run: |
          mkdir -p target/dist
          cp -r target/web/site target/site
          cp LICENSE target/site/LICENSE.txt
          .ci/notices wasm32-unknown-unknown target/site/NOTICES.txt
          cp target/web/eggfall.html target/dist/
          cat LICENSE <(echo) target/site/NOTICES.txt >target/dist/eggfall-html-notices.txt
      - uses: actions/upload-artifact@v7
        with:
          name: dist-page
          path: target/dist/
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    needs: [lint, window, browser, archive, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum eggfall* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes eggfall* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  # The repository's `github-pages` environment must allow the tags v* to deploy.
  publish:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
