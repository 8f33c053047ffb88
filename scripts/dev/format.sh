# Format the sources; with --check, only report.
need clang-format
mode=(-i)
[[ ${1:-} == --check ]] && mode=(--dry-run --Werror)
cd "$root"
find . \( -path ./build -o -name data \) -prune -o \( -name '*.cpp' -o -name '*.h' -o -name '*.c' \) -print0 |
    xargs -0 clang-format "${mode[@]}"
