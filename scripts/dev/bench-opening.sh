# Measure how soon the window paints with 40 maps, against one.
build release bench_opening
"$root/build/testbin/bench_opening"
