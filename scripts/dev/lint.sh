# Run clang-tidy on every target, or on those that match: lint [REGEX]
need clang-tidy python3
configure lint
cd "$root"
cmake --build build/lint --target autogen >/dev/null
run-clang-tidy -quiet -j "$jobs" -p build/lint -config "$(cat .clang-tidy)" "(${1:-.*})[^/]*\.dir/Unity/"
