// The first half of reading a path: finding its moves or its cells in a text. It knows no board, so what
// is taken for the path never depends on whether that works.

#pragma once

#include "formats/input_limits.h"
#include "formats/paths/path_reader.h"

#include <QCoreApplication>
#include <QPoint>

#include <vector>

namespace sokoscope::reading {

struct PathText {
    Q_DECLARE_TR_FUNCTIONS(PathText)

public:
    static Failure tooLong() {
        return {tr("The path is longer than the limit of %1 steps.").arg(maxPathSteps)};
    }

    static Failure tooManyItems() {
        return {tr("The text holds more than the limit of %1 moves or waypoints.").arg(maxItemsInLog)};
    }
};

/// How strongly the text suggests that another run begins. The board settles all but the last.
enum class RunBreak : std::uint8_t { None, Possible, Likely, Certain };

/// The text says that this target is read at the waypoint that begins at that offset.
struct FoundRead {
    int offset = 0;
    TargetKind kind = TargetKind::Box;
    int number = 0;
};

struct FoundPoint {
    QPoint point; ///< As (x, y) if the text says which is which; else in the text's order.
    TextPlace place;
    bool broken = false;  ///< Torn, or not two whole numbers.
    bool missing = false; ///< Broken too: its line was lost, and `place` is the next one's.
    RunBreak before = RunBreak::None;
};

struct MoveToken {
    enum class Kind : std::uint8_t {
        Letter,      ///< A step, or a stray character among steps.
        Count,       ///< Written against letters, so it may belong to either side.
        CountOfNext, ///< As in `3 right`.
        CountOfLast, ///< As in `right 3`.
        Open,
        Close
    };

    Kind kind = Kind::Letter;
    char symbol = 0; ///< The letter, or a count's first digit.
    RunBreak before = RunBreak::None;
    bool endsWord = false;
    int count = 0;
    TextPlace place;
};

/// Either points or moves, of all the runs in the text.
struct FoundPath {
    PathForm form = PathForm::Letters;
    std::vector<FoundPoint> points;
    std::vector<MoveToken> moves;
    std::vector<FoundRead> reads; ///< In the order of the text.
    bool orderKnown = false;      ///< If not, the points may be (row, column).
    bool bareNumbers = false;     ///< Nothing but their look says that the points are cells.
    bool inWords = false;         ///< The moves were words or arrows, whose case says nothing.
    bool named = false;           ///< The text calls it a path, or it could be nothing else.
    QStringList notes;
};

/// Fails if the text holds nothing like a path. `text` has plain line ends.
Expected<FoundPath> findPath(const QString& text, const QString& pattern);

} // namespace sokoscope::reading
