# Run the tests under ASan and UBSan: asan [CTEST ARGUMENT...]
build_and_test asan "$@"
