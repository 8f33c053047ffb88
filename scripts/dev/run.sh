# Build and open the program: run [FILE...]
need fonts-wqy-microhei
build release sokoscope sokoscope-cli
exec "$root/build/bin/sokoscope" "$@"
