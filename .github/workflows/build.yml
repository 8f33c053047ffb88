name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: sokoscope-debian-12
          path: build/*.deb
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtserialport
          cache: true
      - run: cmake --preset release
      - run: cmake --build --preset release --parallel 3
      - run: ctest --preset release
      - run: cpack -C Release
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: sokoscope-${{ matrix.os }}
          path: build/*.zip
          if-no-files-found: error
