target_sources(sokoscope_analysis PRIVATE
               bomb_roles.cpp fairness.cpp labellings.cpp map_facts.cpp probe.cpp problems.cpp regions.cpp
               suggestions.cpp)
