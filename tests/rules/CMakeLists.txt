sokoscope_add_test(rules SOURCES replay_test.cpp LIBRARIES sokoscope_rules)
