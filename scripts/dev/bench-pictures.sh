# Measure how well and how fast drawn screenshots and photos are read: bench-pictures [COUNT OF EACH KIND]
build release bench_pictures
"$root/build/testbin/bench_pictures" "$@"
