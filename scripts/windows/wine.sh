# start_wine FOLDER: sets up a quiet Wine of its own there, which ends with this shell.
start_wine() {
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winewayland.drv=' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    # Kept running, so that Wine's own services do not start anew with each program and hold its pipes open.
    wineserver --persistent
    trap 'wineserver --kill; wineserver --wait' EXIT
    wine wineboot >/dev/null 2>&1
}
