# Run the tests under TSan: tsan [CTEST ARGUMENT...]
build_and_test tsan "$@"
