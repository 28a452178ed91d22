# shellcheck shell=bash
# Ways to install a tool into a per-user cache. Keep to bash 3.2, which is what macOS has.

cache=${QUADRILLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quadrille}
releases=${QUADRILLE_RELEASES:-https://github.com}

say() { printf '==> %s\n' "$*" >&2; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# at_least COMMAND VERSION
at_least() {
  local found
  found=$(version_of "$1") || true
  [ -n "$found" ] &&
    [ "$(printf '%s\n' "$found" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$2" ]
}

# exactly COMMAND VERSION
exactly() { [ "$(version_of "$1")" = "$2" ]; }

# provide NAME CHECK ADVICE ROUTE...
# Makes CHECK pass: with what is installed, else with the cache's folder NAME, else by each ROUTE
# in turn. CHECK and the routes are commands with plain words for arguments. A route puts its
# programs in $folder/bin.
provide() {
  local name=$1 check=$2 advice=$3 folder=$cache/$1 route
  shift 3
  $check && return
  PATH=$folder/bin:$PATH
  $check && return
  for route in "$@"; do
    rm -rf "$folder"
    mkdir -p "$folder/bin" || die "cannot write to $cache. Set QUADRILLE_CACHE to another folder."
    if $route && hash -r && $check; then return; fi
  done
  rm -rf "$folder"
  die "$name is missing and could not be installed. $advice"
}

# announce HOW TIME
announce() { say "Installing $name $1 (about $2)"; }

# by_system LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM: prints the one that fits this machine.
by_system() {
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
    *) echo unknown ;;
  esac
}

# link_programs FOLDER PROGRAM...: links only these, so that nothing else in FOLDER is on PATH.
link_programs() {
  local from=$1 program found
  shift
  for program in "$@"; do
    found=$(find "$from" -name "$program" ! -type d | head -n 1)
    [ -n "$found" ] && ln -s "$found" "$folder/bin/$program" || return
  done
}

# from_release OWNER/REPOSITORY TAG/ARCHIVE PROGRAM...
from_release() {
  have curl || return
  if ! curl -fsL --connect-timeout 10 -o "$folder/archive" "$releases/$1/releases/download/$2"; then
    say "The makers' release of $name is out of reach, so it will come another way"
    return 1
  fi
  announce "from its makers' release into $folder" "10 seconds"
  mkdir "$folder/unpacked" &&
    tar -xf "$folder/archive" -C "$folder/unpacked" &&
    rm "$folder/archive" &&
    link_programs "$folder/unpacked" "${@:3}"
}

# conda_create PREFIX PACKAGE...
conda_create() {
  local conda
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    announce "from conda-forge into $folder" "20 seconds"
    rm -rf "$1"
    "$conda" create --quiet --yes --override-channels --channel conda-forge --prefix "$@" >&2
    return
  done
  return 1
}

# from_conda PACKAGE=VERSION PROGRAM
from_conda() { conda_create "$folder/env" "$1" && link_programs "$folder/env/bin" "$2"; }

# from_pip PACKAGE==VERSION PROGRAM
from_pip() {
  have python3 || return
  announce "with pip into $folder" "20 seconds"
  python3 -m venv "$folder/env" &&
    "$folder/env/bin/pip" install --quiet --disable-pip-version-check "$1" &&
    link_programs "$folder/env/bin" "$2"
}

# from_cargo MINUTES ARGUMENT...
from_cargo() {
  announce "from source into $folder" "$1 minutes, once"
  cargo install --quiet --root "$folder" "${@:2}"
}

# from_rustup ARGUMENT...
from_rustup() {
  have rustup || return
  announce "with rustup" "20 seconds"
  rustup "$@"
}

# from_apt PACKAGE...: only for root. These scripts never ask for a password.
from_apt() {
  have apt-get && [ "$(id -u)" = 0 ] || return
  announce "with apt-get: $*" "a minute"
  apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}
