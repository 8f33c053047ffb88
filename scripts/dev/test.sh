# Build and run the tests, with no display: test [CTEST ARGUMENT...]
need python3
build release
cd "$root"
ctest --preset release --parallel "$jobs" "$@"
