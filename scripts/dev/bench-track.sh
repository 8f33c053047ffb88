# Measure how an hour of a car's poses opens and scrubs, against a minute.
build release bench_track
"$root/build/testbin/bench_track"
