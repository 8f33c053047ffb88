#pragma once

#include "common/side_by_side.h"
#include "features/puzzles/model/puzzle_session.h"

namespace sokoscope::puzzles {

struct Scene;

/// A board for each racer. It shows where the racer is searching, and then its solution under the playhead.
class RaceStage : public SideBySide {
    Q_OBJECT

public:
    explicit RaceStage(PuzzleSession& session, QWidget* parent = nullptr);

private:
    void rebuild();
    void refresh();
    Scene sceneOf(std::size_t index) const;

    PuzzleSession& m_session;
    std::vector<std::optional<PuzzleLine>> m_lines; ///< Of the racers that have finished.
};

} // namespace sokoscope::puzzles
