sokoscope_add_test(c_api SOURCES c_api_test.cpp route_test.cpp LIBRARIES sokoscope_c)
