name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # For unshare, the leak checker and setarch.
      options: --init --cap-add=SYS_ADMIN --cap-add=SYS_PTRACE --security-opt seccomp=unconfined
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: actions/cache@v4
        with:
          path: ~/.cache/pokerhud
          key: windows-libraries-${{ hashFiles('packaging/windows/libraries.sh', 'packaging/windows/toolchain.cmake') }}
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build-packages/pokerhud*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p SDL2:p SDL2_ttf:p sqlite3:p libuv:p jansson:p zstd:p
            xxhash:p expat:p libzip:p libpng:p libutf8proc:p zlib:p cmocka:p
      - run: cmake -S . -B build -G Ninja -DPOKERHUD_TESTS=ON
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure --no-tests=error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./pokerhud*
        env:
          GH_TOKEN: ${{ github.token }}
