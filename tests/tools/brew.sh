#!/bin/bash
# `make setup` on a mock of Apple Silicon, where nothing is found until brew installs it, and then
# only under brew's prefix. The compiler, pkg-config and the libraries are this system's.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

unset CC CPPFLAGS LDFLAGS PKG_CONFIG PKG_CONFIG_PATH
mkdir bin hidden packages
for tool in sh make env sed cut tr cmp mkdir id getconf as ld ln find dirname; do
    ln -s "$(command -v $tool)" bin/
done
real_packages=$(pkg-config --variable=pcfiledir zlib)
real_gif=$(cc -print-file-name=libgif.so)

# mock NAME SCRIPT
mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}
mock uname 'echo Darwin'
mock pkg-config "PKG_CONFIG_LIBDIR=$scratch/packages exec $(command -v pkg-config) \"\$@\""
# These hide the system's giflib, but come after any folder that the Makefile names.
echo '#error no giflib here' >hidden/gif_lib.h
echo 'INPUT(no-giflib-here)' >hidden/libgif.so
mock cc "exec $(command -v cc) \"\$@\" -isystem $scratch/hidden -L$scratch/hidden"
mock brew "prefix=$scratch/homebrew
[ \$1 = --prefix ] && echo \$prefix && exit
shift
for name; do
    keg=\$prefix/opt/\$name
    mkdir -p \$keg/include \$keg/lib/pkgconfig
    case \$name in
    giflib) ln -s /usr/include/gif_lib.h \$keg/include && ln -s $real_gif \$keg/lib ;;
    zlib | expat) ln -s $real_packages/\$name.pc \$keg/lib/pkgconfig ;;
    cjson) ln -s $real_packages/libcjson.pc $scratch/packages ;;
    *) ln -s $real_packages/\$name.pc $scratch/packages ;;
    esac
done
echo \"\$@\" >>$scratch/installed"

on_mac() { PATH=$scratch/bin make -s -C "$ROOT" BUILD="$scratch/build" CFLAGS=-O0 "$@"; }

exits 2 on_mac libraries
grep -q 'Missing:.* giflib' .said || die "giflib was found before it was installed: $(cat .said)"
exits 0 on_mac setup "$scratch/build/src/codec/gif_read.o"
exits 0 on_mac setup
same 'what brew installed' "$(cat installed)" 'libpng cjson libdeflate zlib expat giflib cmocka'

# A small program that is linked as pixloom is.
exits 0 on_mac "$scratch/build/libpng-save"
