#!/usr/bin/env bash
# build_qt.sh PREFIX: builds Qt for Windows from Debian's sources. Runs on Debian 13, whose own Qt lends moc and rcc.
set -euo pipefail
prefix=$1
toolchain=$(cd "$(dirname "$0")/../../cmake/toolchains" && pwd)/mingw-w64.cmake
work=$prefix-source
mkdir -p "$work" "$prefix/licenses"
cd "$work"

# What Sokoscope never calls. Besides, Debian strips the tablet's header from the source, and stack clash
# protection has crashed MinGW's compiler.
unused=(sql xml dbus concurrent opengl vulkan icu glib pkg_config ssl schannel http networkdiskcache dnslookup
    textmarkdownwriter textodfwriter tuiotouch tabletevent stack_clash_protection)
features=()
for feature in "${unused[@]}"; do features+=("-DFEATURE_$feature=OFF"); done

# module NAME [CMAKE ARGUMENT...]
module() {
    local name=$1
    shift
    compgen -G "$name-*/" >/dev/null || apt-get source -qq "$name" >/dev/null
    local source=("$name"-*/)
    cmake -S "${source[0]}" -B "build-$name" -G Ninja --log-level=WARNING -Wno-dev -DCMAKE_TOOLCHAIN_FILE="$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" -DQT_UNITY_BUILD=ON "$@"
    cmake --build "build-$name" --parallel "$(nproc)"
    cmake --install "build-$name" >/dev/null
    cp "${source[0]}"/LICENSES/* "$prefix/licenses/"
    echo "$name $(dpkg-parsechangelog -l "${source[0]}debian/changelog" -S Version)" >>"$prefix/versions.txt"
    cp "${source[0]}debian/copyright" "$prefix/licenses/$name-copyright.txt"
}

module qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no "${features[@]}"
module qt6-svg
module qt6-serialport
mkdir -p "$prefix/translations"
cp /usr/share/qt6/translations/qtbase_zh_CN.qm "$prefix/translations/"
cd /
rm -r "$work"
touch "$prefix/complete"
