#!/bin/sh
# Usage: libraries.sh FOLDER. Unpacks Debian's sources of pixloom's libraries into FOLDER, with
# their notices in FOLDER/NOTICES.txt. They come from the archives that apt already uses, through
# a sources list of this script's own, so it needs no root and changes nothing outside FOLDER.
set -eu
packages='libpng1.6 zlib libdeflate cjson giflib expat'
mkdir -p "$1"
cd "$1"
rm -rf apt
mkdir -p apt/lists/partial apt/none

# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' \
    'Identifier: Packages' | sort -u | sed 's/^/deb-src /' >apt/sources.list
if [ ! -s apt/sources.list ] || ! command -v dpkg-source >/dev/null; then
    echo "The libraries' sources need Debian, its dpkg-dev package, and \`apt-get update\`." >&2
    exit 1
fi

cd apt
private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none" \
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)" "$@"
}
private_apt update
# shellcheck disable=SC2086 # one word for each package
private_apt source --download-only --only-source $packages >/dev/null

echo 'This build of pixloom contains the libraries below, each under its own terms.' >notices
for package in $packages; do
    name=${package%1.6}
    rm -rf "../$name"
    # apt has checked the files against the archive's signature.
    dpkg-source -q --no-check --no-copy -x "$package"_*.dsc "../$name" >/dev/null
    case $name in
    libpng | zlib | cjson) notice=LICENSE ;;
    expat) notice=expat/COPYING ;;
    *) notice=COPYING ;;
    esac
    printf '\n\n======== %s %s ========\n\n' "$name" "$(sed -n 's/^Version: //p;T;q' "$package"_*.dsc)"
    cat "../$name/$notice"
done >>notices
cd ..

# What each library's configure step would have made.
cp libpng/scripts/pnglibconf.h.prebuilt libpng/pnglibconf.h
printf '#define %s\n' 'BYTEORDER 1234' 'XML_DTD 1' 'XML_NS 1' 'XML_GE 1' 'XML_CONTEXT_BYTES 1024' \
    >expat/expat/lib/expat_config.h

mv apt/notices NOTICES.txt
rm -rf apt
