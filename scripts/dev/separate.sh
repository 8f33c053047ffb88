# Compile every file on its own, or those that match: separate [REGEX]
need clang python3
build release # The sources include files that the build generates.
python3 "$root/scripts/compile_separately.py" "$root/build" clang++ "$@"
