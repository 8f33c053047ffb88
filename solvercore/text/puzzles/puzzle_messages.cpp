#include "text/puzzles/puzzle_messages.h"

#include <QCoreApplication>

namespace sokoscope::puzzles {

namespace {

struct PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::PuzzleWords)
};

template <class Enum>
QString pickWord(Enum value, const QStringList& words) {
    return words.at(static_cast<int>(value));
}

} // namespace

QString codeOf(PuzzleKind kind) {
    return pickWord(kind, {"fifteen", "klotski", "rotation"});
}

QString codeOf(Algorithm algorithm) {
    return pickWord(algorithm, {"bfs", "dfs", "iddfs", "bidirectional", "astar", "idastar", "table"});
}

QString codeOf(Ending ending) {
    return pickWord(ending, {"solved", "wrong_parity", "no_digit_eight_times", "search_exhausted",
                             "memory_cap", "node_cap", "depth_limit", "cancelled"});
}

QString codeOf(FifteenGoal goal) {
    return pickWord(goal, {"blank-last", "blank-first"});
}

QString codeOf(KlotskiMetric metric) {
    return pickWord(metric, {"steps", "moves"});
}

QString nameOf(PuzzleKind kind) {
    return pickWord(
        kind, {PuzzleWords::tr("15-puzzle"), PuzzleWords::tr("Klotski"), PuzzleWords::tr("Rotation game")});
}

QString nameOf(Algorithm algorithm) {
    return pickWord(algorithm, {PuzzleWords::tr("BFS"), PuzzleWords::tr("DFS"), PuzzleWords::tr("IDDFS"),
                                PuzzleWords::tr("Bidirectional"), PuzzleWords::tr("A*"),
                                PuzzleWords::tr("IDA*"), PuzzleWords::tr("Table")});
}

QString nameOf(Ending ending) {
    if (provesUnsolvable(ending))
        return PuzzleWords::tr("Unsolvable");
    return ending == Ending::Solved ? PuzzleWords::tr("Solved") : PuzzleWords::tr("Gave up");
}

QString nameOf(FifteenGoal goal) {
    return pickWord(goal, {PuzzleWords::tr("Blank last"), PuzzleWords::tr("Blank first")});
}

QString nameOf(KlotskiMetric metric) {
    return pickWord(metric, {PuzzleWords::tr("Single steps"), PuzzleWords::tr("Whole moves")});
}

QString describe(Algorithm algorithm) {
    return pickWord(
        algorithm,
        {PuzzleWords::tr("Breadth-first search tries every position at one depth before the next. It finds a "
                         "shortest solution, and must remember every position."),
         PuzzleWords::tr(
             "Depth-first search follows one line as far as it may, then backs up. Its solution is "
             "seldom a shortest one."),
         PuzzleWords::tr(
             "Iterative deepening repeats a depth-first search, one move deeper each time. It finds "
             "a shortest solution with almost no memory."),
         PuzzleWords::tr("Bidirectional search goes breadth-first from the start and from the goal until the "
                         "two meet. It finds a shortest solution."),
         PuzzleWords::tr("A* always expands the position with the fewest moves made plus moves estimated. It "
                         "finds a shortest solution."),
         PuzzleWords::tr("IDA* is iterative deepening that drops a line once its moves made plus moves "
                         "estimated pass the bound. It finds a shortest solution."),
         PuzzleWords::tr(
             "The distance table knows how far every placement of one digit is from the centre, so "
             "it walks straight to the goal.")});
}

QString describe(const PositionFault& fault) {
    using enum PositionFault::Code;
    const QChar piece = QChar::fromLatin1(static_cast<char>(fault.subject));
    switch (fault.code) {
    case TileOutOfRange:
        return PuzzleWords::tr("There is no tile %1: tiles go from 1 to 15, and 0 is the blank.")
            .arg(fault.subject);
    case TileRepeated:
        return PuzzleWords::tr("%1 is there more than once, and %2 is missing.")
            .arg(fault.subject)
            .arg(fault.other);
    case DigitOutOfRange: return PuzzleWords::tr("%1 is not a digit from 1 to 9.").arg(fault.subject);
    case BadPieceName:
        return PuzzleWords::tr("“%1” is neither a piece's letter nor a dot for an empty cell.").arg(piece);
    case BadPieceShape:
        return PuzzleWords::tr("The cells of piece %1 do not make a 1×1, 1×2, 2×1 or 2×2 block.").arg(piece);
    case NoBigPiece: return PuzzleWords::tr("There is no 2×2 piece to bring to the exit.");
    case SeveralBigPieces: break;
    }
    return PuzzleWords::tr("Pieces %1 and %2 are both 2×2, and only one may be.")
        .arg(piece, QChar::fromLatin1(static_cast<char>(fault.other)));
}

QString describe(Ending ending, const Position& position, const SearchLimits& limits) {
    switch (ending) {
    case Ending::Solved: return PuzzleWords::tr("Solved.");
    case Ending::WrongParity: {
        const FifteenParity parity = parityOf(std::get<Fifteen>(position));
        return PuzzleWords::tr(
                   "Unsolvable by parity: the pairs of tiles out of order (%1) and the rows between "
                   "the blank and its goal (%2) add up to an odd number. Every move keeps that sum "
                   "odd, and at the goal it is 0. Swapping any two tiles makes it solvable.")
            .arg(parity.inversions)
            .arg(parity.blankRows);
    }
    case Ending::NoDigitEightTimes:
        return PuzzleWords::tr("Unsolvable: no digit is there eight times, so none can fill the centre.");
    case Ending::Exhausted:
        return PuzzleWords::tr("Unsolvable: every position that can be reached was tried.");
    case Ending::MemoryCap:
        return PuzzleWords::tr("Gave up: the search needs more than its %1 MiB of memory.")
            .arg(limits.memoryBytes / mebibyte);
    case Ending::NodeCap: return PuzzleWords::tr("Gave up after %L1 nodes.").arg(limits.nodes);
    case Ending::DepthLimit:
        return PuzzleWords::tr("Gave up: there is no solution within the depth limit of %1.")
            .arg(limits.depth);
    case Ending::Cancelled: break;
    }
    return PuzzleWords::tr("Gave up: the search was stopped.");
}

QString describe(MoveFault fault, PuzzleKind kind, int number, const std::string& move) {
    const auto sentence = [&]() -> QString {
        switch (fault) {
        case MoveFault::None: return PuzzleWords::tr("Move %1, “%2”, is legal.");
        case MoveFault::NoSuchPiece:
            return PuzzleWords::tr("Move %1, “%2”, names a piece that is not on the board.");
        case MoveFault::Blocked: return PuzzleWords::tr("Move %1, “%2”, runs into another piece.");
        case MoveFault::OffTheBoard:
            return kind == PuzzleKind::Fifteen
                       ? PuzzleWords::tr("Move %1, “%2”, takes the blank off the board.")
                       : PuzzleWords::tr("Move %1, “%2”, takes the piece off the board.");
        case MoveFault::NotAMove: break;
        }
        return pickWord(
            kind,
            {PuzzleWords::tr("Move %1, “%2”, is not U, D, L or R."),
             PuzzleWords::tr("Move %1, “%2”, is not a piece's letter followed by steps from U, D, L and R."),
             PuzzleWords::tr("Move %1, “%2”, is not a letter from A to H.")});
    };
    return sentence().arg(QString::number(number), QString::fromStdString(move).left(24));
}

QString lengthText(const Position& position, int length) {
    const auto* klotski = std::get_if<Klotski>(&position);
    const bool inSteps = klotski && klotski->metric == KlotskiMetric::Steps;
    return (inSteps ? PuzzleWords::tr("Steps: %1") : PuzzleWords::tr("Moves: %1")).arg(length);
}

} // namespace sokoscope::puzzles
