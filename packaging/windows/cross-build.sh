#!/usr/bin/env bash
# Builds Qt and Netloom for Windows on Debian, unoptimised, so that the tests can run under Wine. See docs/installing.md.
set -euo pipefail

if [[ $# -lt 2 ]]; then
    echo "Usage: $0 SOURCES BUILD [CMAKE_ARG...]" >&2
    exit 2
fi
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
sources=$(realpath "$1")
build=$(realpath --canonicalize-missing "$2")
prefix=$build/prefix

# configure SOURCE NAME [CMAKE_ARG...]
configure() {
    cmake -G Ninja -S "$1" -B "$build/$2" --toolchain "$root/packaging/windows/mingw.cmake" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_STAGING_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" "${@:3}"
}

# library NAME [CMAKE_ARG...]
library() {
    [[ ! -f $build/$1/install_manifest.txt ]] || return 0
    configure "$sources/$1" "$1" -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O0 -DNDEBUG -w" "${@:2}"
    cmake --build "$build/$1" --target install
}

# Debian's source lacks the header for tablets. Netloom does without the rest.
features_off=(tabletevent androiddeployqt avx avx2 avx512f brotli calendarwidget colordialog columnview
    commandlinkbutton concatenatetablesproxymodel datawidgetmapper datetimeedit dbus dial direct2d direct2d1_1
    directwrite directwrite3 dnslookup dynamicgl errormessage f16c fontcombobox fontdialog gif gssapi harfbuzz
    hijricalendar ico icu identityproxymodel islamiccivilcalendar itemmodeltester jalalicalendar jpeg keysequenceedit
    lcdnumber mdiarea movie networkdiskcache networklistmanager opengl openssl pkg_config printsupport progressdialog
    qmake sessionmanager sharedmemory splashscreen sql sspi style_windowsvista systemsemaphore systemtrayicon
    textmarkdownwriter textodfwriter toolbox transposeproxymodel tuiotouch udpsocket undoview vulkan wizard xml zstd)
features_off=("${features_off[@]/%/=OFF}")

# Clang 19's cpuid.h clashes with mingw-w64 10, and Qt needs nothing from it.
mkdir -p "$build/qtbase/include"
[[ -f $build/qtbase/include/cpuid.h ]] || touch "$build/qtbase/include/cpuid.h"

library qtbase -DQT_QMAKE_TARGET_MKSPEC=win32-clang-g++ -DINPUT_{opengl,openssl}=no "${features_off[@]/#/-DFEATURE_}"
library qtsvg
library qtkeychain -DBUILD_WITH_QT6=ON -DBUILD_{TEST_APPLICATION,TRANSLATIONS}=OFF
library yaml-cpp -DYAML_CPP_BUILD_{TESTS,TOOLS}=OFF

# Wine finds the libraries through its own PATH.
libraries="$prefix/bin;$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)");/usr/x86_64-w64-mingw32/lib"
configure "$root" netloom -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 \
    -DCMAKE_CROSSCOMPILING_EMULATOR="env;WINEDEBUG=-all;WINEPATH=${libraries//;/\\;};wine" "${@:3}"
cmake --build "$build/netloom"
