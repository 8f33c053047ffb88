target_sources(sokoscope_tasks PRIVATE batch.cpp batch_compare.cpp batch_files.cpp batch_text.cpp map_collection.cpp)
