# Functions for the commands that build the planner without Qt.

need_arm_compiler() {
    need gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev
}

# build_firmware PRESET [WRAPPER...]
# Installs the library into build/PRESET/install, and builds the example against that in build/PRESET/example.
build_firmware() {
    local preset=$1 out=$root/build/$1 toolchain
    shift
    need cmake ninja-build python3
    (cd "$root" && CMAKE_GENERATOR=Ninja "$@" cmake --preset "$preset" -DSOKOSCOPE_WERROR="${CI:-false}" >/dev/null)
    cmake --build "$out" --parallel "$jobs"
    cmake --install "$out" --prefix "$out/install" >/dev/null
    toolchain=$(sed -n 's/^CMAKE_TOOLCHAIN_FILE:[A-Z]*=//p' "$out/CMakeCache.txt")
    cmake -S "$root/examples/firmware" -B "$out/example" -G Ninja -DCMAKE_BUILD_TYPE=Release --no-warn-unused-cli \
        -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DSokoscope_DIR="$out/install/lib/cmake/Sokoscope" >/dev/null
    cmake --build "$out/example"
}

# compare_with_desktop COMMAND...
# SOKOSCOPE_CLI may name a sokoscope-cli that is built already.
compare_with_desktop() {
    [[ -n ${SOKOSCOPE_CLI:-} ]] || build release sokoscope-cli
    python3 "$root/scripts/compare_firmware.py" "${SOKOSCOPE_CLI:-$root/build/bin/sokoscope-cli}" "$root/maps" "$@"
}
