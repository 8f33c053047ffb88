add_executable(sokoscope-naive-solver naive_solver.cpp)
sokoscope_configure(sokoscope-naive-solver)

# The Duel panel and the manual offer it as a first opponent, so it comes with the programs.
add_dependencies(sokoscope-cli sokoscope-naive-solver)
