# Build everything with Clang and run the tests: clang [CTEST ARGUMENT...]
need clang
build_and_test clang "$@"
