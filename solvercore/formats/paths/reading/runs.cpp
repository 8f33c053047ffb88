// A log may hold several runs, and one run may be printed in several pieces. The text shows where a piece
// begins. Whether that is a new run shows on the board: does it go on from the last one, or from the start?

#include "formats/paths/reading/runs.h"

#include <algorithm>
#include <functional>

namespace sokoscope::reading {

namespace {

auto rankOf(const Progress& progress) {
    return std::tuple(progress.legal, progress.delivered, progress.straightLegs);
}

bool canGoOn(const Progress& progress) {
    return progress.legal && !progress.torn;
}

template <class Item>
class RunSplitter {
public:
    using Items = std::span<const Item>;

    /// Of the item at `index`, in the run that begins at `first`.
    using BreakFinder = std::function<RunBreak(std::size_t first, std::size_t index)>;

    RunSplitter(Items items, const PathInput& input, BreakFinder breakAt)
        : m_items(items), m_input(input), m_breakAt(std::move(breakAt)) {}

    std::vector<Items> split() {
        std::vector<Items> runs;
        std::size_t first = 0;
        std::size_t from = endOfPiece(0, 0, RunBreak::Possible);
        if (from < m_items.size()) {
            // One program prints them all, so the first piece that is long enough shows the coordinates.
            m_frame = fittingFrame(m_items.first(endOfPiece(0, 0, RunBreak::Likely)), m_input);
            m_canGoOn = canGoOn(drive(m_board, m_items.first(from), m_frame, m_input));
        }
        while (from < m_items.size()) {
            const std::size_t end = endOfPiece(first, from, RunBreak::Possible);
            if (beginsRun(m_items.subspan(from, end - from), m_breakAt(first, from))) {
                runs.push_back(m_items.subspan(first, from - first));
                first = from;
            }
            from = end;
        }
        runs.push_back(m_items.subspan(first));
        return runs;
    }

private:
    std::size_t endOfPiece(std::size_t first, std::size_t from, RunBreak least) const {
        std::size_t end = std::min(from + 1, m_items.size());
        while (end < m_items.size() && m_breakAt(first, end) < least)
            ++end;
        return end;
    }

    /// It leaves the board as the piece does.
    bool beginsRun(Items piece, RunBreak hint) {
        Board fresh = m_input.start;
        const Progress anew = drive(fresh, piece, m_frame, m_input);
        const bool wasDone = m_canGoOn && m_board.allDelivered();
        const Progress onward =
            m_canGoOn ? drive(m_board, piece, m_frame, m_input) : Progress{.legal = false};
        const bool solvesAlone = anew.legal && fresh.allDelivered();
        const bool solvesTogether = onward.legal && m_board.allDelivered();
        const bool drivesHome =
            onward.legal && m_board.car == m_input.returnRule.home.value_or(m_input.start.car);
        // A weak hint needs proof, or else a path would be split wherever it crashes.
        const bool begins =
            hint == RunBreak::Certain || (wasDone && anew.delivered > 0) ||
            (hint == RunBreak::Likely ? (wasDone ? !drivesHome : rankOf(anew) >= rankOf(onward))
                                      : solvesAlone && !solvesTogether);
        m_canGoOn = canGoOn(begins ? anew : onward);
        if (begins)
            m_board = fresh;
        return begins;
    }

    Items m_items;
    const PathInput& m_input;
    BreakFinder m_breakAt;
    PathFrame m_frame;
    Board m_board = m_input.start;
    bool m_canGoOn = true;
};

/// For each waypoint, whether the leg to it is unlike nearly all others: slanted among straight ones, or
/// long among single steps. Such a leg back to the first waypoint is no leg, but a new run.
std::vector<bool> oddLegs(Points points) {
    std::vector<int> kinds(points.size());
    std::array<std::size_t, 3> counts{};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QPoint move = points[index].point - points[index - 1].point;
        kinds[index] = move.x() != 0 && move.y() != 0 ? 2 : move.manhattanLength() > 1 ? 1 : 0;
        ++counts[kinds[index]];
    }
    constexpr std::size_t rarity = 4;
    std::vector<bool> odd(points.size());
    for (std::size_t index = 1; index < points.size(); ++index)
        odd[index] =
            kinds[index] > 0 && rarity * (counts[2] + (kinds[index] == 1 ? counts[1] : 0)) < points.size();
    return odd;
}

} // namespace

std::vector<Moves> splitIntoRuns(Moves moves, const PathInput& input) {
    return RunSplitter<MoveToken>(moves, input,
                                  [&](std::size_t, std::size_t index) { return moves[index].before; })
        .split();
}

std::vector<Points> splitIntoRuns(Points points, const PathInput& input) {
    const std::vector<bool> odd = oddLegs(points);
    const auto breakAt = [&](std::size_t first, std::size_t index) {
        const FoundPoint& point = points[index];
        const FoundPoint& last = points[index - 1];
        const bool atOpening = point.point == points[first].point && !point.broken;
        // A phase that begins where the last one ended goes on from it.
        if (point.before == RunBreak::Likely && point.point == last.point && !atOpening)
            return RunBreak::None;
        const bool leavesAgain = atOpening && index > first + 1 && index + 1 < points.size() &&
                                 points[index + 1].point != point.point;
        const bool jumps = last.broken || (odd[index] && point.place.line != last.place.line);
        return std::max(point.before, !leavesAgain ? RunBreak::None
                                      : jumps      ? RunBreak::Likely
                                                   : RunBreak::Possible);
    };
    return RunSplitter<FoundPoint>(points, input, breakAt).split();
}

} // namespace sokoscope::reading
