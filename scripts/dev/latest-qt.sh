# Build and test with the newest Qt of conda-forge, in build/latest-qt: latest-qt [CTEST ARGUMENT...]
command -v micromamba >/dev/null || { echo "This needs micromamba on the PATH."; exit 1; }
need cmake ninja-build libgl-dev python3 fonts-dejavu-core g++
out=$root/build/latest-qt
micromamba create --yes --quiet --prefix "$out/qt" --channel conda-forge qt6-main # It has no Serial Port, so this tries a build without.
# It needs the newer C++ run time that comes with it.
cmake -S "$root" --preset release -B "$out" -G Ninja -DCMAKE_PREFIX_PATH="$out/qt" -DCMAKE_CXX_FLAGS_RELEASE=-O1 \
    -DCMAKE_EXE_LINKER_FLAGS="-L$out/qt/lib" -DSOKOSCOPE_WERROR="${CI:-false}"
cmake --build "$out" --parallel "$jobs"
ctest --test-dir "$out" --parallel "$jobs" --output-on-failure "$@"
