# Measure the planner on the bundled maps and on seeded ones.
build release bench_planner
"$root/build/testbin/bench_planner"
