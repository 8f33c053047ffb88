# Build the planner without Qt for Windows, and check it from C under Wine.
source "$root/scripts/firmware.sh"
source "$root/scripts/windows/wine.sh"
need g++-mingw-w64-x86-64-posix wine wine64
build_firmware windows-library
start_wine "$root/build/windows-library/wine"
compare_with_desktop wine "$root/build/windows-library/example/mission.exe"
