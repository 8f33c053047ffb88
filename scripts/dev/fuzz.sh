# Fuzz the readers and the C API under ASan and UBSan: fuzz [SECONDS EACH [TARGET...]]
seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <(ls "$root/tests/fuzz/data")
need_build_tools
need clang libclang-rt-dev
out=$root/build/fuzz
flags="-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"
cmake -S "$root" -B "$out" -G Ninja --log-level=WARNING -DSOKOSCOPE_FUZZ=ON -DCMAKE_BUILD_TYPE=Fuzz \
    -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS="$flags" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
cmake --build "$out" --parallel "$jobs" --target fuzzer

status=0
for target in "${targets[@]}"; do
    mkdir -p "$out/corpus/$target" "$out/found"
    if SOKOSCOPE_FUZZ_TARGET=$target "$out/bin/fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=10 \
        -artifact_prefix="$out/found/$target-" "$out/corpus/$target" "$root/tests/fuzz/data/$target" 2>"$out/$target.log"; then
        echo "$target: $(tail -n 1 "$out/$target.log")"
    else
        tail -n 40 "$out/$target.log"
        echo "$target: failed. Once it is fixed, keep the input in tests/fuzz/data/$target."
        status=1
    fi
done
exit "$status"
