target_sources(sokoscope_canvas PRIVATE blast_overlays.cpp diagnosis_overlay.cpp heat_overlay.cpp hint_overlay.cpp
               numbers_overlay.cpp overlay_drawing.cpp pairing_overlay.cpp recognition_overlays.cpp)
