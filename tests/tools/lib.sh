# shellcheck shell=bash
# Each script here tries pixloom with a real outside tool. It starts in an empty folder, with the
# built pixloom first on PATH and the project's folder in $ROOT.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset MAKEFLAGS MFLAGS MAKELEVEL

die() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# same WHAT ACTUAL EXPECTED
same() {
    [ "$2" = "$3" ] || die "$1: expected '$3', got '$2'"
}

# exits STATUS COMMAND...
exits() {
    local expected=$1 status=0
    shift
    "$@" >"$scratch/.said" 2>&1 || status=$?
    [ "$status" = "$expected" ] || die "'$*' exited $status, not $expected: $(cat "$scratch/.said")"
}
