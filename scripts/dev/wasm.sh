# Build the planner as WebAssembly, and check its paths under Node.
source "$root/scripts/firmware.sh"
need emscripten
build_firmware wasm emcmake
echo "WebAssembly: $(wc -c <"$root/build/wasm/example/mission.wasm") bytes"
compare_with_desktop node "$root/build/wasm/example/mission.js"
