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
          name: package-debian-12
          path: build/*.deb
          if-no-files-found: error

  # The ZIP that is published. Its Qt takes long to build, so it is made only for a release.
  windows-zip:
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # For the mounts of its Debian 13.
    steps:
      - uses: actions/checkout@v4
      - run: ./dev windows
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: build/windows/*.zip
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-latest, artifact: trial-visual-studio}
          - {os: macos-latest, artifact: package-macos}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.9.3 # Earlier ones do not link on the newest macOS.
          modules: qtserialport
          cache: true
      - run: cmake --preset release
      - run: cmake --build --preset release --parallel 3
      - run: ctest --preset release
      - run: cpack -C Release
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.artifact }}
          path: build/*.zip
          if-no-files-found: error

  # A failure on macOS or with Visual Studio does not hold back the other packages.
  release:
    if: ${{ !cancelled() && needs.linux.result == 'success' && needs.windows-zip.result == 'success' }}
    needs: [linux, windows-zip, windows-and-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
