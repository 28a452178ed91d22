# shellcheck shell=bash
# For a script that is run as `SCRIPT NAME [ARGUMENT...]`. It sources this file, gives each NAME an
# `about` and a function `run_NAME`, with `_` for `-`, and ends with `dispatch "$@"`.

script=scripts/${0##*/} wanted=${1:-} names='' usage=''
# Paths in arguments start here, but tools.sh moves to the repository's root.
caller=$PWD

# shellcheck source=scripts/lib/tools.sh
. "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

# about NAME ARGUMENTS SUMMARY [DETAILS]: its help. A line of DETAILS that is indented names a part.
about() {
  names+=$(printf '\n  %-16s%s' "$1" "$3")
  if [ "$1" = "$wanted" ]; then
    usage=$(printf 'usage: %s\n\n%s.\n\n%s' "$script $1${2:+ $2}" "$3" "${4:-}")
  fi
}

# refuse REASON
refuse() {
  printf '%s\n\n%s\n' "$1" "$usage" >&2
  exit 2
}

# at_most COUNT ARGUMENT...
at_most() { [ $# -le $(($1 + 1)) ] || refuse "There are too many arguments."; }

# choose PART...: leaves in $parts those given, or else all that the help lists.
choose() {
  local part all
  all=$(sed -n 's/^  \([a-z][a-z-]*\).*/\1/p' <<<"$usage")
  for part in "$@"; do
    grep -qxF -e "$part" <<<"$all" || refuse "There is no part called \"$part\"."
  done
  # shellcheck disable=SC2034 # For the caller.
  parts=${*:-$all}
}

callers_path() { case $1 in /*) echo "$1" ;; *) echo "$caller/$1" ;; esac }

arena() { cargo run --quiet --release --package quadrille-arena -- "$@"; }

# in_chromium FILE ARGUMENT...: runs a program of end2end/.
in_chromium() {
  need_node_packages
  need_chromium
  end2end/node_modules/.bin/tsx "end2end/$1" "${@:2}"
}

dispatch() {
  local argument
  if [ -z "$usage" ]; then
    usage="usage: $script NAME [ARGUMENT...]

Installs what is missing and runs one of these. \`$script NAME --help\` says more.
$names"
    case $wanted in
      -h | --help) ;;
      "") refuse "Name one." ;;
      *) refuse "There is nothing called \"$wanted\"." ;;
    esac
  fi
  for argument in "$@"; do
    case $argument in -h | --help) echo "$usage" && exit ;; esac
  done
  "run_${wanted//-/_}" "${@:2}"
}
