target_sources(sokoscope_runner PRIVATE batch.cpp batch_compare.cpp batch_text.cpp map_collection.cpp)
