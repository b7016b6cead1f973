name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev lint
      - run: ./dev package
      - run: packaging/linux/check-package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/netloom*

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: windows, runner: windows-latest}
          - {preset: macos, runner: macos-latest}
    name: ${{ matrix.preset }}
    runs-on: ${{ matrix.runner }}
    # The first run builds Qt.
    timeout-minutes: 360
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          ref: "2025.06.13"
          path: build/vcpkg
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: ${{ matrix.preset }}-${{ hashFiles('packaging/vcpkg/vcpkg.json', '.github/workflows/build.yml') }}
          restore-keys: ${{ matrix.preset }}-
      - if: matrix.preset == 'windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: matrix.preset == 'windows'
        run: choco install nsis --yes --no-progress
      - if: matrix.preset == 'macos'
        run: brew install autoconf autoconf-archive automake libtool ninja
      # Here, because Visual Studio's environment replaces a VCPKG_ROOT of the job with its own.
      - run: cmake --preset ${{ matrix.preset }} -D VCPKG_INSTALL_OPTIONS=--clean-after-build
        env:
          VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
      - run: cmake --build --preset ${{ matrix.preset }}
      - run: ctest --preset ${{ matrix.preset }} --parallel 3
      - run: cpack --preset ${{ matrix.preset }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/packages/netloom*
