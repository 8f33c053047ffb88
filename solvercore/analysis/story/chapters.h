#pragma once

#include "analysis/frames.h"

namespace sokoscope {

/// Park moves a box or a bomb and leaves it on the board. Drive is a tail that pushes nothing and is no
/// return.
enum class ChapterKind : std::uint8_t { Read, Blast, Park, Deliver, Return, Drive };

/// A stretch of a path that does one thing, with the drive that leads to it.
struct Chapter {
    ChapterKind kind = ChapterKind::Drive;
    int from = 0; ///< The steps driven before it.
    int to = 0;
    PathCost cost;
    std::optional<int> box;
    std::optional<int> bomb;
    std::optional<int> exit;
    bool unfinished = false; ///< For Park: the path ends or fails before it pushes anything else.
    Cell end;                ///< Where the box or bomb ends, or else the car. For a blast, the wall.

    /// The two are the same job, though they may do it differently.
    bool isLike(const Chapter& other) const {
        return kind == other.kind && box == other.box && bomb == other.bomb;
    }
};

/// They cover the legal steps, in order and with no gap. What a recognition route moves aside is part of
/// its reading, but each of its blasts is a chapter.
std::vector<Chapter> chaptersOf(const Frames& frames);

/// The index of the one that goes on from that position, or else the last. There must be one.
int chapterAt(const std::vector<Chapter>& chapters, double position);

/// Where the chapter's box or bomb starts, and each cell that it is pushed to.
std::vector<Cell> trackOf(const Frames& frames, const Chapter& chapter);

} // namespace sokoscope
