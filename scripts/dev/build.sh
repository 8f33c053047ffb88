# Build both programs, optimised, into build/bin/.
build release sokoscope sokoscope-cli
