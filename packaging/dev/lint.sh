# shellcheck shell=bash
# ./dev lint and ./dev format. They run in the root of the checkout.

# Debian puts the version in the name, and keeps Qt's tools off the PATH.
tool() {
    command -v "$1-19" || command -v "/usr/lib/qt6/bin/$1" || echo "$1"
}

sources() {
    find app core ui translations tests \( -name '*.cpp' -o -name '*.h' \) -print0
}

# English needs a catalogue only for its plurals.
update_catalogue() {
    "$(tool lupdate)" -silent -I . -locations none -no-obsolete -pluralonly app core ui -ts "$1"
}

check_catalogue() {
    local fresh=build/check/netloom_en.ts
    cp translations/netloom_en.ts "$fresh"
    update_catalogue "$fresh"
    if ! diff -u translations/netloom_en.ts "$fresh" || grep -q 'type="unfinished"' "$fresh"; then
        echo "translations/netloom_en.ts is stale. Run ./dev format, then fill in the new plurals." >&2
        return 1
    fi
}

# Unity sources share the cost of parsing Qt's headers, which is most of clang-tidy's time. The largest go first.
tidy() {
    sed -n 's|^ *"file": "\(.*/Unity/.*\.cxx\)",\{0,1\}$|\1|p' build/check/compile_commands.json | tr '\n' '\0' |
        xargs -0 ls -S | tr '\n' '\0' |
        xargs -0 -n 1 -P "$(cores)" "$(tool clang-tidy)" --quiet -p build/check \
            --extra-arg=-Wno-unknown-warning-option --extra-arg=-Qunused-arguments --extra-arg=-fno-caret-diagnostics
}

lint() {
    sources | xargs -0 "$(tool clang-format)" --dry-run --Werror
    shellcheck --external-sources dev .ci/run packaging/dev/*.sh docs/*.sh
    find docs packaging tests -name '*.py' -print0 | xargs -0 "$(command -v pyflakes3 || echo pyflakes)"
    check_catalogue
    tidy
    echo "The lint found nothing."
}

format() {
    sources | xargs -0 "$(tool clang-format)" -i
    update_catalogue translations/netloom_en.ts
}
