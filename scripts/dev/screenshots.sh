# Take the pictures of the READMEs and the manual again, from the real window: screenshots [FOLDER [SCENE...]]
# Each scene is played in English, and then in Chinese for FOLDER/zh.
# SOKOSCOPE names another program to take them of, with its sokoscope-cli beside it.
need xvfb xdotool openbox imagemagick fonts-noto-cjk
out=$(realpath -m "${1:-$root/docs/images}")
mkdir -p "$out/zh"
if [[ -z ${SOKOSCOPE:-} ]]; then
    build release sokoscope sokoscope-cli
    SOKOSCOPE=$root/build/bin/sokoscope
fi
program=$(realpath "$SOKOSCOPE")

scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT

# await_ready PID TEST...: waits until the test holds, and fails if that process ends first.
await_ready() {
    started+=("$1")
    until test "${@:2}"; do
        kill -0 "$1"
        sleep 0.1
    done
}

Xvfb -displayfd 3 -screen 0 1600x1000x24 -dpi 96 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
server=$!
await_ready "$server" -s "$scratch/display"
DISPLAY=:$(<"$scratch/display")
export DISPLAY QT_QPA_PLATFORM=xcb LANG=C.UTF-8 LC_ALL=C.UTF-8 LANGUAGE=en SOKOSCOPE_LANG=en
openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
manager=$!
await_ready "$manager" -e "$scratch/managed"

# Waits until the program has answered, and drawn the answer. On a busy machine it may use no processor time and still have
# work to do, so for a whole second none of its threads may be waiting for the processor either, nor may the display's.
settle() {
    local before now='' quiet=0 deadline=$((SECONDS + 300))
    while ((quiet < 5)); do
        ((SECONDS < deadline)) || { echo "The program does not come to rest." >&2 && exit 1; }
        sleep 0.2
        before=$now
        now=$(cut -d' ' -f14,15 "/proc/$pid/stat")
        if [[ $now == "$before" ]] && ! grep -qs '^State:.[RD]' /proc/{"$pid","$server","$manager"}/task/*/status; then
            quiet=$((quiet + 1))
        else
            quiet=0
        fi
    done
}

# Opens $document, or else the sample map, in $language, with no other settings but the lines given.
launch() {
    local home
    home=$(mktemp -d -p "$scratch")
    mkdir -p "$home/config/Sokoscope"
    printf '%s\n' '[appearance]' "language=$language" "$@" >"$home/config/Sokoscope/Sokoscope.ini"
    cp "$root/maps/sample.txt" "$home/two-vaults.txt"
    (cd "$home" && XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data XDG_CACHE_HOME=$home/cache \
        XDG_RUNTIME_DIR=$home exec "$program" "${document:-two-vaults.txt}") &
    pid=$!
    started+=("$pid")
    window=$(timeout 120 xdotool search --sync --onlyvisible --name Sokoscope)
    timeout 120 xdotool windowsize --sync "$window" 1366 768 windowmove "$window" 0 0 windowactivate --sync "$window"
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

# click X Y, for what lies there in both languages.
click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1 mousemove 1590 990
    settle
}

# tab Y NUMBER shows a later panel of the tab bar at that height. Only the first tab's place does not depend on the
# language, so the wheel goes on from there.
tab() {
    xdotool mousemove --window "$window" 1000 "$1" click 1 click --delay 100 --repeat $(($2 - 1)) 5 mousemove 1590 990
    settle
}

type_path() {
    keys ctrl+p ctrl+a
    xdotool type --delay 15 "$1"
    settle
}

shoot() {
    local file=$out/$1.png
    [[ $language == en ]] || file=$out/zh/$1.png
    [[ $file != "$out/zh/sokoscope.png" ]] || file=$out/sokoscope-zh.png
    timeout 120 import -window "$window" -strip "PNG24:$file"
    echo "$file"
}

scene_blasts() {
    # The planner's drive with the labels known from the start, on the way to its first blast.
    launch '[solve]' scan=2
    keys F5
    keys ctrl+2
    tab 52 3
    keys F3
    step 4 Right
    shoot sokoscope

    # Its first bomb, with a cost on each wall.
    click 1200 110
    shoot debugger-why
}

# With recognition, halfway along the route.
scene_stops() {
    launch
    keys F5
    keys ctrl+2
    tab 52 2
    keys F3
    step 26 Right
    shoot debugger-stops
}

scene_diagnosis() {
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
}

# A generated set, once its figures are in.
scene_set() {
    local -A titles=([en]="Spring round" [zh]="春季校赛")
    local file=$scratch/$language/spring.sokoset
    mkdir -p "$scratch/$language"
    SOKOSCOPE_LANG=$language "$(dirname "$program")/sokoscope-cli" set generate --seconds 35,65,75 --seed 7 \
        --title "${titles[$language]}" --out "$file" >/dev/null
    document=$file launch
    shoot contest-set
}

# A simulated car that overshoots, driven at once.
scene_track() {
    document=$root/maps/level-2/02-post-office.txt launch
    keys F5
    keys alt+c s
    keys shift+Tab shift+Tab shift+Tab End Return
    click 1010 343
    shoot track-overshoot
    tab 379 2
    shoot track-fields
    click 1285 343
    shoot track-repair
}

# Every algorithm on a position that is easy enough for all, some moves into their solutions.
scene_race() {
    launch
    keys alt+p 1
    keys shift+F5
    keys F3 ctrl+Home
    step 11 alt+Right
    shoot puzzle-race
}

# In the dark theme.
scene_klotski() {
    launch theme=1
    keys alt+p k
    keys F5
    keys F4
    keys ctrl+h
    shoot puzzle-klotski
}

scenes=("${@:2}")
((${#scenes[@]})) || scenes=(blasts stops diagnosis set track race klotski)
for scene in "${scenes[@]}"; do
    [[ $(type -t "scene_$scene") == function ]] || { echo "There is no scene $scene." >&2 && exit 2; }
    for language in en zh; do
        "scene_$scene"
        close
    done
done
