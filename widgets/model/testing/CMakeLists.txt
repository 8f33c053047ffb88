target_sources(sokoscope_model PRIVATE batch_model.cpp duel_model.cpp)
