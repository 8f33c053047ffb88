#!/usr/bin/env bash
# The part of ./dev windows that runs in Debian 13: build.sh [CTEST ARGUMENT...]
set -euo pipefail
root=$PWD
out=$root/build/windows
qt=/opt/qt
source scripts/common.sh
source scripts/windows/wine.sh

need g++ g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev git python3 unzip wine wine64 xvfb xauth xdotool \
    qt6-base-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
[[ -e $qt/complete ]] || scripts/windows/build_qt.sh "$qt"

licenses=$out/extras/licenses
mkdir -p "$licenses"
cp -r "$qt/licenses" "$licenses/qt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$licenses/gcc.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$licenses/mingw-w64.txt"
cp /usr/share/common-licenses/GPL-3 "$licenses/GPL-3.txt"
dpkg-query -W -f='${source:Package} ${source:Version}\n' gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n |
    cat "$qt/versions.txt" - >"$licenses/versions.txt"

cmake --preset windows --log-level=WARNING -DSOKOSCOPE_WERROR="$CI" -DSOKOSCOPE_EXTRA_FILES="$out/extras" \
    -DCMAKE_FIND_ROOT_PATH="$qt" -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake"
cmake --build "$out" --parallel "$jobs"

(
    start_wine /opt/wine
    runtime=$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)
    export WINEPATH="$qt/bin;${runtime%/*};/usr/x86_64-w64-mingw32/lib"
    export WINEQT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu # Wine drops the prefix, and ignores QT_ without it.
    ctest --test-dir "$out" --parallel "$jobs" --output-on-failure "$@"
)

rm -f "$out"/*.zip
(cd "$out" && cpack)
xvfb-run -a -s "-screen 0 1366x768x24" scripts/windows/check_zip.sh "$out"/*.zip "$out/linux-plans.json"
