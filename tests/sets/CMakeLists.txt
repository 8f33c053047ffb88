sokoscope_add_test(sets SOURCES set_check_test.cpp set_file_test.cpp set_making_test.cpp LIBRARIES sokoscope_tasks)
