# Build and run the tests, with no display: test [CTEST ARGUMENT...]
build_and_test release "$@"
