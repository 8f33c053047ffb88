# Measure how reading and batch grow with ten times the input.
need time
build release sokoscope-cli bench_reading
"$root/build/testbin/bench_reading"

cli=$root/build/bin/sokoscope-cli
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$cli" generate --boxes 2 --bombs 1 --count 50 --seed 1 --out "$work/set" >/dev/null
for count in 500 5000; do
    mkdir "$work/$count"
    for ((copy = 0; copy < count / 50; ++copy)); do
        cp -r "$work/set" "$work/$count/$copy"
    done
    command time -o "$work/$count.time" -f '%U %S %M' "$cli" batch "$work/$count" --effort quick --json >/dev/null 2>&1
done
awk '{ seconds[NR] = $1 + $2; memory[NR] = $3 / 1024 }
     END { printf "\nbatch of 500 and 5000 maps: %.1f and %.1f s of CPU (ratio %.1f), %.1f and %.1f MiB (ratio %.2f)\n",
           seconds[1], seconds[2], seconds[2] / seconds[1], memory[1], memory[2], memory[2] / memory[1] }' \
    "$work/500.time" "$work/5000.time"
