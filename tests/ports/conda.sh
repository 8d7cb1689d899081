#!/bin/sh
# Usage: conda.sh PACKAGE [PLATFORM]. Prints the folder of a conda-forge package, which micromamba
# installs in the user's cache on first use. It is for the few test tools that Debian lacks.
set -eu
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/pixloom/conda/$(echo "$*" | tr '= ' -)
if [ ! -e "$prefix/complete" ]; then
    command -v micromamba >/dev/null || { echo "Installing $1 needs micromamba." >&2 && exit 1; }
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge ${2:+--platform "$2"} "$1" >&2
    touch "$prefix/complete"
fi
echo "$prefix"
