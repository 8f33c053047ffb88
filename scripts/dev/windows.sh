# Build for Windows, test under Wine, and make build/windows/sokoscope-VERSION-windows.zip: windows [CTEST ARGUMENT...]
source "$root/scripts/firmware.sh"
source "$root/scripts/windows/debian_13.sh"

need_arm_compiler
extras=$root/build/windows/extras
rm -rf "$extras"
for preset in cortex-m7 cortex-m7-small; do
    build_firmware "$preset"
    mkdir -p "$extras/firmware"
    cp -r "$root/build/$preset/install" "$extras/firmware/$preset"
done
build release sokoscope-cli # Whose plans those of Windows must equal.
python3 "$root/scripts/windows/plans.py" "$root/maps" "$root/build/bin/sokoscope-cli" >"$root/build/windows/linux-plans.json"

make_debian_13
status=0
in_debian_13 scripts/windows/build.sh "$@" || status=$?
as_root chown -R "$(id -u):$(id -g)" "$root/build/windows"
exit "$status"
