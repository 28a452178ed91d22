name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  create:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  arena:
    needs: create
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: universal-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: quadrille-arena,pbrain-quadrille
          manifest-path: crates/arena/Cargo.toml
          target: ${{ matrix.target }}
          archive: quadrille-arena-$target
          # Whole folders, since a file that is named here lands at the top of the archive.
          include: LICENSE,docs,bots
          locked: true
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}
