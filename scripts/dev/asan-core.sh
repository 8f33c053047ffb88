# Run the tests that need no window under ASan and UBSan: asan-core [CTEST ARGUMENT...]
need python3
build asan core_tests
(cd "$root" && ctest --parallel "$jobs" --preset asan --label-regex core "$@")
