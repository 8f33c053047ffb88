find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME check_includes COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/check_includes_test.py")
endif()
