# Run clang-tidy on every target, or on those that match: lint [REGEX]
need clang-tidy python3
build release # The sources include files that the build generates.
cd "$root"
# The build's commands have options that only GCC uses.
run-clang-tidy -extra-arg=-Qunused-arguments -quiet -j "$jobs" -p build -config "$(cat .clang-tidy)" "(${1:-.*})[^/]*\.dir/Unity/"
