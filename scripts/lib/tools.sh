# shellcheck shell=bash
# The tools that the scripts need. Each `need_` function leaves its tool on PATH or ends the script
# with advice. Sourcing this file moves to the repository's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
. scripts/lib/install.sh

wasm=wasm32-unknown-unknown
# Where rustup puts cargo, for a shell that was opened before Rust was installed.
have cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

rust_with_wasm() { [ -d "$(rustc --print target-libdir --target $wasm 2>/dev/null)" ]; }
rust_with_linters() { cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; }
rust_from_conda() { conda_create "$folder" rust=1.96.0 rust-std-$wasm=1.96.0; }

need_rust() {
  local least
  least=$(sed -n 's/^rust-version = "\([0-9.]*\)".*/\1/p' Cargo.toml)
  have cargo || die "Rust is missing. Install it from https://rustup.rs, then run this again."
  provide rust "at_least rustc $least" "Rust $least or later is needed: rustup update" rust_from_conda
  provide rust-wasm32 rust_with_wasm "Run: rustup target add $wasm" \
    "from_rustup target add $wasm" rust_from_conda
}

need_rust_linters() {
  need_rust
  provide rust-linters rust_with_linters "Run: rustup component add clippy rustfmt" \
    "from_rustup component add clippy rustfmt" rust_from_conda
}

is_wasm_bindgen() { exactly wasm-bindgen "$1" && have wasm-bindgen-test-runner; }

# The program's version must be exactly the library's.
need_wasm_bindgen() {
  local v system
  v=$(grep -A 1 '^name = "wasm-bindgen"' Cargo.lock | grep -Eo '[0-9]+\.[0-9.]+')
  system=$(by_system {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin)
  provide "wasm-bindgen-$v" "is_wasm_bindgen $v" "Run: cargo install wasm-bindgen-cli@$v" \
    "from_release wasm-bindgen/wasm-bindgen $v/wasm-bindgen-$v-$system.tar.gz wasm-bindgen wasm-bindgen-test-runner" \
    "from_cargo 3 wasm-bindgen-cli@$v"
}

# Trunk and wasm-opt decide the size of the site, so a newer one will not do.
need_trunk() {
  local v=0.21.14 system
  system=$(by_system {x86_64,aarch64}-unknown-linux-gnu {x86_64,aarch64}-apple-darwin)
  provide trunk-$v "exactly trunk $v" "See https://trunkrs.dev" \
    "from_release trunk-rs/trunk v$v/trunk-$system.tar.gz trunk" \
    "from_conda trunk=$v trunk" \
    "from_cargo 10 --locked trunk@$v"
}

need_wasm_opt() {
  local v=121 system
  system=$(by_system {x86_64,aarch64}-linux {x86_64,arm64}-macos)
  provide binaryen-$v "exactly wasm-opt $v" \
    "Put wasm-opt $v on PATH: https://github.com/WebAssembly/binaryen/releases" \
    "from_release WebAssembly/binaryen version_$v/binaryen-version_$v-$system.tar.gz wasm-opt" \
    "from_conda binaryen=$v wasm-opt"
}

# trunk_quick build|serve ARGUMENT...: replaces the shell, so call it in a subshell.
trunk_quick() {
  QUADRILLE_WASM_BINDGEN=$(command -v wasm-bindgen)
  export QUADRILLE_WASM_BINDGEN PATH=$PWD/scripts/lib/bin:$PATH
  exec trunk "$@" --offline --skip-version-check
}

need_build_tools() {
  need_rust
  have cc || die "Rust needs a C linker. Run: xcode-select --install (macOS), or install gcc."
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  # Trunk runs offline, so that it uses the tools found above.
  cargo fetch --quiet
}

need_shellcheck() {
  local v=0.11.0 system
  system=$(by_system {linux,darwin}.{x86_64,aarch64})
  provide shellcheck-$v "at_least shellcheck $v" "See https://www.shellcheck.net" \
    "from_release koalaman/shellcheck v$v/shellcheck-v$v.$system.tar.xz shellcheck" \
    "from_conda shellcheck=$v shellcheck"
}

need_actionlint() {
  local v=1.7.12 system
  system=$(by_system {linux,darwin}_{amd64,arm64})
  provide actionlint-$v "at_least actionlint $v" "See https://github.com/rhysd/actionlint" \
    "from_release rhysd/actionlint v$v/actionlint_${v}_$system.tar.gz actionlint" \
    "from_conda actionlint=$v actionlint"
}

# need_python_tool NAME VERSION
need_python_tool() {
  provide "$1-$2" "at_least $1 $2" "Run: pipx install $1" "from_pip $1==$2 $1" "from_conda $1=$2 $1"
}

have_nostr_sdk() { nostr-python -c 'import nostr_sdk' 2>/dev/null; }

nostr_sdk_from_pip() {
  # A wrapper, since through a link Python would not find its environment.
  from_pip "nostr-sdk==$1" python && rm "$folder/bin/python" &&
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$folder/env/bin/python" >"$folder/bin/nostr-python" &&
    chmod +x "$folder/bin/nostr-python"
}

# Leaves `nostr-python`: a Python that has rust-nostr's relay.
need_nostr_sdk() {
  local v=0.45.1
  provide nostr-sdk-$v have_nostr_sdk "It needs Python 3.9 or later, with venv and pip." \
    "nostr_sdk_from_pip $v"
}

need_relays() {
  local v=1.14
  need_nostr_sdk
  provide nostr-relay-$v "have nostr-relay" "Run: pipx install nostr-relay" \
    "from_pip nostr-relay==$v nostr-relay"
}

# Leaves on PATH a `python` that has it.
need_open_spiel() {
  local version=2.0.2
  local env=$cache/open-spiel-$version
  if ! "$env/bin/python" -c 'import pyspiel' 2>/dev/null; then
    have python3 || die "OpenSpiel needs Python 3.11 or later: https://www.python.org"
    say "Installing OpenSpiel with pip into $env (about a minute)"
    python3 -m venv "$env"
    "$env/bin/pip" install --quiet --disable-pip-version-check open_spiel==$version
  fi
  PATH=$env/bin:$PATH
}

need_node() {
  at_least node 20.11 || die "The tests need Node 20.11 or later: https://nodejs.org"
}

need_node_packages() {
  need_node
  local installed=end2end/node_modules/.installed-lock.json
  cmp -s end2end/package-lock.json $installed && return
  say "Installing the test packages with npm into end2end/node_modules (about 30 seconds)"
  npm --prefix end2end ci --prefer-offline --no-audit --no-fund --loglevel error
  cp end2end/package-lock.json $installed
}

find_chromium() {
  local browser
  have chromedriver || return
  for browser in ${QUADRILLE_CHROMIUM:+"$QUADRILLE_CHROMIUM"} chromium chromium-browser \
    google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    # A driver works only with a browser of its own major version.
    if [ "$(version_of "$browser" | cut -d. -f1)" = "$(version_of chromedriver | cut -d. -f1)" ]; then
      QUADRILLE_CHROMIUM=$(command -v "$browser") && export QUADRILLE_CHROMIUM
      return
    fi
  done
  return 1
}

# download_chrome PRODUCT PROGRAM
download_chrome() {
  local path
  path=$(npx --yes @puppeteer/browsers@2 install "$1@stable" --path "$folder" --format '{{path}}') &&
    # A wrapper, since on macOS the browser cannot find its parts through a link.
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$path" >"$folder/bin/$2" && chmod +x "$folder/bin/$2"
}

chrome_for_testing() {
  announce "as Chrome for Testing into $folder" "a minute"
  download_chrome chrome chromium && download_chrome chromedriver chromedriver
}

need_chromium() {
  provide chromium find_chromium \
    "Put Chromium and its chromedriver on PATH. On Debian: sudo apt-get install chromium chromium-driver" \
    "from_apt chromium chromium-driver chromium-headless-shell" chrome_for_testing
}

have_firefox() { have geckodriver && { have firefox || [ -d /Applications/Firefox.app ]; }; }
firefox_from_conda() {
  conda_create "$folder/env" firefox geckodriver &&
    link_programs "$folder/env/bin" geckodriver &&
    link_programs "$folder/env/bin/FirefoxApp" firefox
}

need_firefox() {
  provide firefox have_firefox "Put firefox and geckodriver on PATH." firefox_from_conda
}

have_webkit() { have WebKitWebDriver && have xvfb-run; }

need_webkit() {
  # Without the GStreamer plug-ins WebKit has no Web Audio.
  local packages="webkit2gtk-driver xvfb xauth gstreamer1.0-plugins-good"
  provide webkit have_webkit "On Debian: sudo apt-get install $packages" "from_apt $packages"
}
