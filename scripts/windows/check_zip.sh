#!/usr/bin/env bash
# check_zip.sh ZIP LINUX_PLANS: unpacks it as a user would, and runs it under Wine with no Qt on the PATH.
set -euo pipefail
here=$(dirname "$0")
source "$here/wine.sh"
scratch=$(dirname "$1")/unpacked
rm -rf "$scratch"
mkdir "$scratch"
unzip -q "$1" -d "$scratch/智能车 推箱子"
package=$(echo "$scratch"/*/*)
start_wine /opt/wine

python3 "$here/plans.py" "$package/maps" wine "$package/sokoscope-cli.exe" | diff "$2" -
echo "The plans equal those on Linux."

cp "$package/maps/sample.txt" "$package/初赛.txt"
(cd "$package" && timeout 120 wine sokoscope.exe 初赛.txt) &
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'txt.*Sokoscope')
xdotool windowfocus --sync "$window" key ctrl+q
wait $!
echo "The window opens a map, and quits."
