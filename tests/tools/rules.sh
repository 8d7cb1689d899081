#!/bin/bash
# What the sources may include and call.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

declare -A may_include=(
    [base]=''
    [raster]='base'
    [param]='base raster'
    [paint]='base raster param'
    [sheet]='base raster param paint'
    [codec]='base raster'
    [filter]='base raster param paint sheet'
    [gen]='base raster param paint sheet filter'
    [export]='base raster param sheet codec'
    [preset]='base raster param sheet filter gen export'
    [job]='base raster param sheet filter codec gen export preset'
    [view]='base raster paint sheet codec'
    [golden]='base raster sheet codec'
    [cli]='base raster param sheet filter codec gen export preset job view golden'
)
(cd "$ROOT/src" && grep -rHo --include='*.[ch]' '^#include "[^/]*/') | while IFS=: read -r file line; do
    folder=${file%%/*} included=${line#*\"}
    [[ " $folder ${may_include[$folder]} " == *" ${included%/} "* ]] || die "src/$file includes $included"
done

# Lines of "FILE INCLUDED". A module is a .c file and the header of its name.
includes=$(cd "$ROOT/src" && grep -rHo --include='*.[ch]' '^#include "[^"]*' | sed 's/:#include "/ /')
tsort <<<"$includes" >/dev/null || die 'headers include each other'
! awk '{ split($1, a, "/"); split($2, b, "/") }
    a[1] == "gen" && b[1] == "gen" && b[3] != "" && a[2] != b[2]' <<<"$includes" | grep . ||
    die 'a family includes another; what both need belongs in paint/'
! sed -E 's/\.[ch]( |$)/\1/g' <<<"$includes" |
    awk '$1 != $2 { seen[$1, $2] = 1; if (($2, $1) in seen) print }' |
    grep . || die 'two modules include each other'

# A generator or a filter may call its plan's model Model, which no other file sees.
! find "$ROOT/src" -name '*.[ch]' -exec sed -nE 's/^(}|typedef .*) ([A-Z]\w*);.*/\2/p' {} + |
    grep -vx Model | sort | uniq -d | grep . || die 'two types have one name'

# What differs between systems is behind base/system.h and cli/host.h, in a folder for each system.
portable() {
    grep -rE --include='*.[ch]' --exclude-dir={posix,windows,node} "$1" "$ROOT/src"
}
standard='assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|strings|pthread|getopt'
libraries='cJSON|expat|gif_lib|libdeflate|png|zlib'
! portable '^# *include <' | grep -vE "<($standard|$libraries)\\.h>" ||
    die "a system's header belongs behind base/system.h or cli/host.h"
# These ask about the compiler or a library, and none about the system.
! portable '^# *(if|elif)' | grep -vE 'FAST_MATH|FLT_EVAL_METHOD|__has_feature|SANITIZE|PNG_' ||
    die 'an #if belongs behind base/system.h or cli/host.h'
! portable '\b(memmem|memrchr|strcasestr|strchrnul|strsep|strndup|asprintf|qsort_r|realpath|fopen)\(' ||
    die 'Windows lacks this function, or gives it another meaning'

# calls FOLDER...: what the objects of those folders take from outside.
calls() {
    (cd "$BUILD/src" && find "$@" -name '*.o' -exec nm -uA {} +) | awk '{ print $1, $NF }'
}
refuse() {
    local what=$1 names=$2
    shift 2
    [ -n "$(calls "$@")" ] || die "there are no objects in $BUILD/src"
    ! calls "$@" | grep -E " _*($names)(_chk)?\$" || die "$what"
}
refuse 'libm differs between systems in these; use base/maths.h' \
    '(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma)[fl]?' .
refuse 'randomness comes from base/random.h' 's?rand(om|_r)?|[a-z]rand48|arc4random|getrandom|getentropy' .
mapfile -t below_cli < <(cd "$BUILD/src" && printf '%s\n' * | grep -vx cli)
refuse 'only cli/ prints or reads the clock' \
    'time|clock|clock_gettime|gettimeofday|stdout|stderr|printf|puts|putchar|getenv' "${below_cli[@]}"
refuse 'generators do no I/O' 'f?open(64)?|read|write|file_read|file_status' gen
