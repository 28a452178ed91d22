name: Rust
description: Installs the one version of Rust that the workflows use, and restores what it built.

runs:
  using: composite
  steps:
    # Pinned, since a newer Rust brings new clippy lints and other sizes, and would stop a deploy.
    - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      shell: bash
    - uses: Swatinem/rust-cache@v2
      with:
        shared-key: quadrille
        cache-directories: ~/.cache/quadrille
