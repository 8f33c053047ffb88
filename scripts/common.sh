# Functions for the scripts in dev/. $root is the checkout.
jobs=$(nproc)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs whichever of the named Debian packages are missing.
need() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_build_tools() {
    need g++ cmake ninja-build libgl-dev qt6-base-dev qt6-svg-dev qt6-serialport-dev qt6-qpa-plugins \
        qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core
}

# configure PRESET [CMAKE ARGUMENT...]
configure() {
    need_build_tools
    (cd "$root" && CMAKE_GENERATOR=Ninja cmake --preset "$@" --log-level=WARNING >/dev/null)
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    configure "$preset" -DSOKOSCOPE_WERROR="${CI:-false}"
    (cd "$root" && cmake --build --preset "$preset" --parallel "$jobs" --target "${@:-all}")
}

# build_and_test PRESET [CTEST ARGUMENT...]
build_and_test() {
    need python3
    build "$1"
    (cd "$root" && ctest --parallel "$jobs" --preset "$@")
}
