# Build the planner without Qt into build/library/install, and check it from C.
source "$root/scripts/firmware.sh"
need g++
build_firmware library
compare_with_desktop "$root/build/library/example/mission"
