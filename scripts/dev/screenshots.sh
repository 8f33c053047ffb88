# Take the pictures of the READMEs and the manual again, from the real window: screenshots [FOLDER]
# SOKOSCOPE names another program to take them of, with its sokoscope-cli beside it.
need xvfb xdotool openbox imagemagick fonts-noto-cjk
out=$(realpath -m "${1:-$root/docs/images}")
mkdir -p "$out"
if [[ -z ${SOKOSCOPE:-} ]]; then
    build release sokoscope sokoscope-cli
    SOKOSCOPE=$root/build/bin/sokoscope
fi
program=$(realpath "$SOKOSCOPE")

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1600x1000x24 -dpi 96 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
started+=($!)
until [[ -s $scratch/display ]]; do
    kill -0 "${started[0]}"
    sleep 0.1
done
DISPLAY=:$(<"$scratch/display")
export DISPLAY QT_QPA_PLATFORM=xcb LANG=C.UTF-8 LC_ALL=C.UTF-8 LANGUAGE=en SOKOSCOPE_LANG=en
openbox >/dev/null 2>&1 &
started+=($!)

# Waits until the program has used no processor time for a while: it has answered, and drawn the answer.
settle() {
    local before now=
    while before=$now; now=$(cut -d' ' -f14,15 "/proc/$pid/stat"); [[ $now != "$before" ]]; do
        sleep 0.7
    done
}

# Opens $document, or else the sample map, with no settings but the lines given.
launch() {
    local home
    home=$(mktemp -d -p "$scratch")
    mkdir -p "$home/config/Sokoscope"
    printf '%s\n' "$@" >"$home/config/Sokoscope/Sokoscope.ini"
    cp "$root/maps/sample.txt" "$home/two-vaults.txt"
    (cd "$home" && XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data XDG_CACHE_HOME=$home/cache \
        XDG_RUNTIME_DIR=$home exec "$program" "${document:-two-vaults.txt}") &
    pid=$!
    started+=("$pid")
    window=$(timeout 60 xdotool search --sync --onlyvisible --name Sokoscope)
    xdotool windowsize --sync "$window" 1366 768 windowmove "$window" 0 0 windowactivate --sync "$window"
    xdotool mousemove 1590 990
    settle
}

close() {
    kill "$pid"
    wait "$pid" || true
    unset 'started[-1]'
}

keys() {
    xdotool key --delay 60 "$@"
    settle
}

# step COUNT KEY
step() {
    xdotool key --delay 30 --repeat "$1" "$2"
    settle
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1 mousemove 1590 990
    settle
}

type_path() {
    keys ctrl+p ctrl+a
    xdotool type --delay 15 "$1"
    settle
}

shoot() {
    import -window "$window" -strip "PNG24:$out/$1.png"
    echo "$out/$1.png"
}

stops_tab=(1090 50)
blasts_tab=(1145 50)

# The planner's drive with the labels known from the start, on the way to its first blast.
launch '[solve]' scan=2
keys F5 ctrl+2
click "${blasts_tab[@]}"
keys F3
step 4 Right
shoot sokoscope

# Its first bomb, with a cost on each wall.
click 1200 110
shoot debugger-why
close

# The first in Chinese, whose shorter tabs lie elsewhere.
launch '[solve]' scan=2 '[appearance]' language=zh
keys F5 ctrl+2
click 1106 53
keys F3
step 4 Right
shoot sokoscope-zh
close

# With recognition, halfway along the route.
launch
keys F5 ctrl+2
click "${stops_tab[@]}"
keys F3
step 26 Right
shoot debugger-stops
close

# A plan that pushes one box a cell too far, and only later runs into a wall.
launch
type_path DDDDRRRRRRuRrrLLLLUrrrrUUUUULLllRRRRRRRUllULddddddddUUULLLLLlDLuuuRUl
keys F3
shoot debugger-diagnosis
keys ctrl+r
shoot debugger-repair

# The repair against a plan with fewer steps.
keys ctrl+k
type_path DDDDRRRRRRuLUrrDrrLuuLUrrUUULLllRRRRRRRUllULdddddddLDrrrDLLLLLLLLUUUuuuRUlDDDLLL
keys ctrl+k ctrl+shift+k
step 12 Right
shoot debugger-comparison
close

# A generated set, once its figures are in.
"$(dirname "$program")/sokoscope-cli" set generate --seconds 35,65,75 --seed 7 --title "Spring round" \
    --out "$scratch/spring.sokoset" >/dev/null
document=$scratch/spring.sokoset launch
shoot contest-set
close

# A simulated car that overshoots, driven at once.
document=$root/maps/level-2/02-post-office.txt launch
keys F5 alt+c s
keys shift+Tab shift+Tab shift+Tab End Return
click 1016 338
shoot track-overshoot
click 1072 375
shoot track-fields
click 1275 338
shoot track-repair
close
