#pragma once

#include "analysis/diagnosis/path_style.h"
#include "analysis/frames.h"
#include "planner/request.h"

namespace sokoscope {

enum class CauseCode : std::uint8_t {
    SwappedAxes,       ///< It works with rows and columns swapped.
    FlippedRows,       ///< It works with up and down swapped.
    OtherStart,        ///< It works from `cell`.
    BeforeRecognition, ///< What follows `step` works on the board as it was at the start, from `cell`.
    AfterRecognition,  ///< It works on the board that recognition leaves, from `cell`.
    LabelsIgnored,     ///< It works if any box may go to any exit.
    OtherFrame,        ///< It works on another frame of the map in its log.
};

struct OtherFrame {
    int index = 0; ///< Among the maps of the log, from 0.
    int line = 0;
    Bitboard differing;
};

/// A mistake that would explain a failed path: with it undone, the path works.
struct Cause {
    CauseCode code = CauseCode::SwappedAxes;
    Cell cell;
    int step = 0;
    Board board;      ///< Where it works,
    std::string path; ///< and in which letters.
    std::optional<OtherFrame> frame;
};

struct CauseOptions {
    /// How each trial reads the case of the letters. Empty: whichever way fits that trial best.
    std::optional<PathStyle> style = PathStyle::LowerPush;

    std::optional<Board> afterRecognition;

    /// A path works if it delivers everything. With these, so does a route that reads all that it must.
    std::optional<ScanOptions> scan;
};

/// Likeliest first; empty for a path that works as it is.
std::vector<Cause> likelyCauses(const Frames& frames, const CauseOptions& options);

} // namespace sokoscope
