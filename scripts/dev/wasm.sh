# Build the planner as WebAssembly, and check its paths under Node.
source "$root/scripts/firmware.sh"
need emscripten
export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH} # A Node that is not Debian's does not look there.
build_firmware wasm emcmake
echo "WebAssembly: $(wc -c <"$root/build/wasm/example/mission.wasm") bytes"
compare_with_desktop node "$root/build/wasm/example/mission.js"
