target_sources(sokoscope_views PRIVATE trace_chart.cpp trace_panel.cpp)
