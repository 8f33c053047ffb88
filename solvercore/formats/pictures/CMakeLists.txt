target_sources(sokoscope_formats PRIVATE
    board_finder.cpp
    board_place.cpp
    car_spot.cpp
    cell_reader.cpp
    colours.cpp
    corners.cpp
    floor_regions.cpp
    lattice_fit.cpp
    lattice_guess.cpp
    picture.cpp
    picture_file.cpp
    picture_maps.cpp
    picture_notes.cpp
    upright.cpp
    wall_look.cpp)
target_link_libraries(sokoscope_formats PUBLIC Qt6::Gui)
