# Build a Debian package, as build/sokoscope_VERSION_ARCH.deb.
need dpkg-dev file
build release sokoscope sokoscope-cli sokoscope-naive-solver
cd "$root/build"
cpack -G DEB
