# shellcheck shell=bash disable=SC2034,SC2154
# What ./dev needs, by Debian's names, and how it gets it.

build_packages=(g++ cmake ninja-build libgl-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n qtkeychain-qt6-dev libsecret-1-0 libyaml-cpp-dev
    ca-certificates fonts-dejavu-core fonts-inter fonts-jetbrains-mono)
test_packages=(dbus gnome-keyring python3 python3-azure python3-yaml)
fuzz_packages=(clang-19 libclang-rt-19-dev)
bench_packages=(python3-yaml time)
packaging_packages=(dpkg-dev file)
lint_packages=(clang-format-19 clang-tidy-19 g++-mingw-w64-x86-64-posix pyflakes3 shellcheck)

name_requirements() {
    cat >&2 <<'END'
Netloom needs a C++20 compiler, CMake 3.25, Ninja, Qt 6.4 or later (Base, Svg and Linguist tools), QtKeychain and yaml-cpp.
  macOS    brew install cmake ninja qt qtkeychain yaml-cpp
  Fedora   sudo dnf install gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qtsvg-devel qt6-qttools-devel qtkeychain-qt6-devel yaml-cpp-devel
  Arch     sudo pacman -S gcc cmake ninja qt6-base qt6-svg qt6-tools qtkeychain-qt6 yaml-cpp
  Windows  cmake --preset windows, which has vcpkg build them
If CMake does not find them, add their folders to CMAKE_PREFIX_PATH.
The lint also needs clang-format 19, clang-tidy 19, mingw-w64, Pyflakes and ShellCheck.
END
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        # Elsewhere only CMake can tell what is missing, so the list follows any failure before the first build.
        trap '[[ $? -eq 0 ]] || compgen -G "$root/build/*/build.ninja" >/dev/null || name_requirements' EXIT
        return
    fi

    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing ${missing[*]}" >&2
    if ! { as_root apt-get update -qq &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; }; then
        echo "Could not install: ${missing[*]}" >&2
        name_requirements
        return 1
    fi
}
