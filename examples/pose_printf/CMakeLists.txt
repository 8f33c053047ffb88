# Built so that the tests can read what it prints. It is not installed as a program.
add_executable(pose-printf pose_printf.c)
sokoscope_configure(pose-printf)
