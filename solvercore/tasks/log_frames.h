// A log often holds the map many times, as the camera saw it. Each is a frame.

#pragma once

#include "analysis/diagnosis/causes.h"
#include "formats/paths/path_reader.h"

namespace sokoscope {

struct LogFrame {
    int index = 0; ///< Of its first appearance among the log's maps, from 0.
    int line = 0;
    Grid grid;
    bool carAdded = false;
    PathFrame fileFrame;
};

/// More would be noise, and each is tried with the path.
inline constexpr int maxDistinctFrames = 64;

/// Each different frame once, in order. If there are too many, the latest.
std::vector<LogFrame> distinctFrames(const MapSource& source, ReadOptions options = {});

/// With the map's labels, and its car if the frame has none. Empty if the frame has faults.
std::optional<Board> boardOfFrame(const LogFrame& frame, const Board& map);

/// The map that a run was planned on: the last without faults before its line, or else the first.
int mapIndexBefore(const MapSource& source, int line);

/// The car is left out, since it moves.
bool showsSameMap(const Grid& frame, const Grid& map);

/// Where the frame has other walls, boxes, exits or bombs.
/// None if the two are of different sizes or have little in common, so that it is another map.
Bitboard cellsThatDiffer(const Grid& frame, const Grid& map);

/// Of a path that fails on `map`: the first frame on which it delivers everything.
std::optional<Cause> frameThatWorks(const std::vector<LogFrame>& frames, const MapFile& map,
                                    const PathLog& log, PathOptions options, const PathReading& failed);

} // namespace sokoscope
