#!/bin/sh
# libraries.sh PREFIX: builds static Windows libraries from Debian's source packages, as Debian has
# no MinGW builds of them. Each is built once, so a run that was stopped goes on where it was.
set -eu

prefix=$1
here=$(dirname -- "$(readlink -f -- "$0")")
work=$prefix/work
mingw=x86_64-w64-mingw32
jobs=$(getconf _NPROCESSORS_ONLN)

# The system's own Debian archives, as sources, in a configuration that leaves the system's alone.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@"
}

list_sources() {
    mkdir -p "$work/lists/partial" "$work/cache"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Created-By: Packages' 'Origin: Debian' | sort -u >"$work/sources.list"
    if [ ! -s "$work/sources.list" ]; then
        echo "apt knows of no Debian archive; on Debian, run \`apt-get update\` first" >&2
        exit 1
    fi
    private_apt update
}

# Unpacks a package into the present folder, with security fixes if the mirror has their source.
fetch() {
    # shellcheck source=/dev/null
    release=$(. /etc/os-release && echo "$VERSION_CODENAME")
    private_apt source --only-source "$1" || private_apt source --only-source "$1/$release"
}

with_cmake() {
    folder=$1
    shift
    cmake -S "$folder" -B ../build -G Ninja -DCMAKE_TOOLCHAIN_FILE="$here/toolchain.cmake" \
        -DWINDOWS_LIBRARIES="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build ../build --parallel "$jobs" --target "${target:-install}"
}

# Takes a library's name, and then its source files and compiler options.
by_hand() {
    name=$1
    shift
    "$mingw-gcc" -O2 -DNDEBUG -c "$@"
    "$mingw-ar" rcs "$prefix/lib/lib$name.a" ./*.o
}

# Takes a pkg-config name, linker options and compiler options. Few of the packages' own files say
# all that static linking needs.
describe() {
    cat >"$prefix/lib/pkgconfig/$1.pc" <<END
Name: $1
Description: $1 for Windows, static
Version: $(dpkg-parsechangelog -S Version | sed 's/[-+].*//')
Libs: -L$prefix/lib $2
Cflags: -I$prefix/include ${3-}
END
}

# Debian has these built already.
copy_ready_made() {
    cp /usr/share/doc/libz-mingw-w64-dev/copyright "$prefix/licences/zlib.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licences/mingw-w64.txt"
    cp /usr/share/doc/libjs-chart.js/copyright "$prefix/licences/chart.js.txt"
    cp /usr/share/doc/fonts-inter/copyright "$prefix/licences/inter.txt"
    cp "/usr/$mingw/lib/libz.a" "$prefix/lib/"
    cp "/usr/$mingw/lib/pkgconfig/zlib.pc" "$prefix/lib/pkgconfig/"
    sed -i "s|^Libs:.*|Libs: -L$prefix/lib -lz|; s|^Cflags:.*|Cflags:|" "$prefix/lib/pkgconfig/zlib.pc"
}

build_libsdl2() {
    with_cmake . -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_AUDIO=OFF -DSDL_JOYSTICK=OFF \
        -DSDL_HAPTIC=OFF -DSDL_HIDAPI=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF -DSDL_DIRECTX=OFF \
        -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF -DSDL_VULKAN=OFF -DSDL_WASAPI=OFF
    describe sdl2 '-lSDL2 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm' \
        "-I$prefix/include/SDL2"
}

build_freetype() {
    with_cmake . -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON \
        -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
}

build_libsdl2_ttf() {
    by_hand SDL2_ttf SDL_ttf.c -I"$prefix/include/SDL2" -I"$prefix/include/freetype2"
    cp SDL_ttf.h "$prefix/include/SDL2/"
    describe SDL2_ttf '-lSDL2_ttf -lfreetype -lz'
    echo 'Requires: sdl2' >>"$prefix/lib/pkgconfig/SDL2_ttf.pc"
}

build_sqlite3() {
    sh ./configure --disable-tcl --disable-readline
    make sqlite3.c
    by_hand sqlite3 sqlite3.c -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_ENABLE_MATH_FUNCTIONS
    cp sqlite3.h "$prefix/include/"
    describe sqlite3 -lsqlite3
}

build_libuv1() {
    target=uv_a with_cmake . -DLIBUV_BUILD_TESTS=OFF
    cp ../build/libuv_a.a "$prefix/lib/libuv.a"
    cp -r include/. "$prefix/include/"
    describe libuv '-luv -liphlpapi -lpsapi -luserenv -lws2_32'
}

build_libzstd() {
    by_hand zstd lib/common/*.c lib/compress/*.c lib/decompress/*.c -DZSTD_DISABLE_ASM
    cp lib/zstd.h lib/zstd_errors.h "$prefix/include/"
    describe libzstd -lzstd
}

build_xxhash() {
    by_hand xxhash xxhash.c
    cp xxhash.h "$prefix/include/"
    describe libxxhash -lxxhash
}

build_expat() {
    with_cmake expat -DEXPAT_SHARED_LIBS=OFF -DEXPAT_DTD=OFF -DEXPAT_BUILD_TOOLS=OFF \
        -DEXPAT_BUILD_EXAMPLES=OFF -DEXPAT_BUILD_TESTS=OFF -DEXPAT_BUILD_DOCS=OFF
    describe expat -lexpat -DXML_STATIC
}

build_jansson() {
    with_cmake . -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
    describe jansson -ljansson
}

build_libzip() {
    with_cmake . -DZLIB_LIBRARY="$prefix/lib/libz.a" -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF \
        -DENABLE_ZSTD=OFF -DENABLE_WINDOWS_CRYPTO=OFF -DENABLE_GNUTLS=OFF -DENABLE_MBEDTLS=OFF \
        -DENABLE_OPENSSL=OFF -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF \
        -DBUILD_DOC=OFF
    describe libzip '-lzip -lz' -DZIP_STATIC
}

build_libpng1_6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    by_hand png png*.c
    cp png.h pngconf.h pnglibconf.h "$prefix/include/"
    describe libpng '-lpng -lz'
}

build_utf8proc() {
    by_hand utf8proc utf8proc.c -DUTF8PROC_STATIC
    cp utf8proc.h "$prefix/include/"
    describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

build_libcsv() {
    by_hand csv libcsv.c
    cp csv.h "$prefix/include/"
}

build_civetweb() {
    by_hand civetweb src/civetweb.c -Iinclude -DNO_SSL -DNO_CGI -DNO_FILES -DNO_CACHING
    cp include/civetweb.h "$prefix/include/"
}

build_cmocka() {
    by_hand cmocka src/cmocka.c -Iinclude -DHAVE_INTTYPES_H -DHAVE_SIGNAL_H -DHAVE_MALLOC_H
    cp include/cmocka.h "$prefix/include/"
    describe cmocka -lcmocka
}

build_package() {
    mkdir "$work/$1"
    cd "$work/$1"
    fetch "$1"
    cd ./*/
    "build_$(echo "$1" | tr .- __)"
    # Written last, so it also says that the package is done.
    { dpkg-parsechangelog -S Version && echo && cat debian/copyright; } >../licence
    mv ../licence "$prefix/licences/$1.txt"
}

mkdir -p "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/licences"
rm -rf "$work"
copy_ready_made
for package in xxhash libzstd expat jansson libuv1 libzip libpng1.6 utf8proc civetweb cmocka sqlite3 \
    libcsv freetype libsdl2 libsdl2-ttf; do
    [ ! -f "$prefix/licences/$package.txt" ] || continue
    [ -d "$work" ] || list_sources
    echo "building $package for Windows" >&2
    # In a subshell that is not a condition, where `set -e` would be ignored.
    trap 'cat "$work/log" >&2' EXIT
    (build_package "$package") >"$work/log" 2>&1
    trap - EXIT
done
rm -rf "$work"
