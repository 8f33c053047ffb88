#include "analysis/diagnosis/causes.h"

#include "analysis/design/labellings.h"
#include "analysis/diagnosis/reads.h"

#include <algorithm>
#include <cstdlib>

namespace sokoscope {

namespace {

/// No recognition route is longer, and each step of one is a trial.
constexpr int longestRouteTried = 512;

/// For all the trials of a search together. A real plan's trials mostly crash within a few steps, and use
/// a small part of it; those of a path that wanders for ever would each play all of it.
constexpr int mostStepsSearched = 300'000;

/// `to` holds what up, right, down and left become.
std::string redirected(std::string path, const std::array<Direction, 4>& to) {
    for (char& letter : path)
        if (const std::optional<Step> step = Step::of(letter))
            letter = Step{to[indexOf(step->direction)], step->pushes}.letter();
    return path;
}

Board withCarAt(Board board, Cell car) {
    board.car = car;
    return board;
}

class CauseFinder {
public:
    CauseFinder(const Frames& frames, const CauseOptions& options)
        : m_frames(frames), m_options(options),
          m_acceptsRoutes(options.scan && frames.outcome().delivered == 0) {}

    bool works(const Board& board, const std::string& path) const {
        const Replay played = replay(board, path, m_frames.returnRule());
        if (!played.allStepsLegal())
            return false;
        return played.end.allDelivered() || (m_acceptsRoutes && played.delivered == 0 &&
                                             readsOf(Frames(board, path), *m_options.scan).complete);
    }

    /// With the case ignored, which every style that works agrees with. It stops at the first illegal step.
    bool couldWork(Board board, std::string_view letters) {
        for (const char letter : letters) {
            ++m_stepsSearched;
            const std::optional<Step> step = Step::of(letter);
            if (!step || applyStep(board, letterFor(board, step->direction), m_frames.returnRule()).fault)
                return false;
        }
        return m_acceptsRoutes || board.allDelivered();
    }

    bool attempt(CauseCode code, const Board& board, std::string_view letters, int step = 0) {
        if (!board.freeCells().has(board.car) || !couldWork(board, letters))
            return false;
        const ReturnRule& returnRule = m_frames.returnRule();
        const PathStyle style = m_options.style ? *m_options.style : fittingStyle(board, letters, returnRule);
        std::string path = toLowerPushStyle(board, letters, style, returnRule);
        if (!works(board, path))
            return false;
        found.push_back({code, board.car, step, board, std::move(path)});
        return true;
    }

    /// Nearest first, but before all others the start with its row and column swapped.
    bool attemptStarts(CauseCode code, const Board& start) {
        std::vector<Cell> cells;
        for (const Cell cell : start.freeCells())
            cells.push_back(cell);
        std::ranges::stable_sort(cells, {}, [car = start.car](Cell cell) {
            const bool swapped = cell.x() == car.y() && cell.y() == car.x();
            return swapped ? 0 : std::abs(cell.x() - car.x()) + std::abs(cell.y() - car.y());
        });
        m_stepsSearched = 0;
        return std::ranges::any_of(cells, [&](Cell cell) {
            return m_stepsSearched < mostStepsSearched &&
                   attempt(code, withCarAt(start, cell), m_frames.path());
        });
    }

    /// A route, then a plan made from the start map: with the car where the route ended, or where it began.
    /// Where the route ends is not known, so each step before the first delivery is tried.
    void attemptStaleBoard() {
        const Board& start = m_frames.start();
        m_acceptsRoutes = false;
        const int last = std::min(m_frames.lastStep(), longestRouteTried);
        m_stepsSearched = 0;
        for (int step = 1;
             step <= last && !m_frames.at(step).event.exit && m_stepsSearched < mostStepsSearched; ++step) {
            const std::string_view plan = std::string_view(m_frames.path()).substr(step);
            for (const Cell car : {m_frames.at(step).car, start.car})
                if (attempt(CauseCode::BeforeRecognition, withCarAt(start, car), plan, step))
                    return;
        }
    }

    std::vector<Cause> found;

private:
    const Frames& m_frames;
    const CauseOptions& m_options;
    bool m_acceptsRoutes;
    int m_stepsSearched = 0;
};

} // namespace

std::vector<Cause> likelyCauses(const Frames& frames, const CauseOptions& options) {
    using enum Direction;
    const Board& start = frames.start();
    const std::string& path = frames.path();
    CauseFinder finder(frames, options);
    if (path.empty() || finder.works(start, path))
        return {};
    finder.attempt(CauseCode::SwappedAxes, start, redirected(path, {Left, Down, Right, Up}));
    finder.attempt(CauseCode::FlippedRows, start, redirected(path, {Down, Right, Up, Left}));
    const std::optional<Board>& scanned = options.afterRecognition;
    if (!(scanned && finder.attempt(CauseCode::AfterRecognition, *scanned, path)) &&
        !finder.attemptStarts(CauseCode::OtherStart, start) && scanned)
        finder.attemptStarts(CauseCode::AfterRecognition, *scanned);
    if (start.hasLabels())
        finder.attempt(CauseCode::LabelsIgnored, withoutLabels(start), path);
    // This one has the most ways to fit by chance.
    if (finder.found.empty())
        finder.attemptStaleBoard();
    return std::move(finder.found);
}

} // namespace sokoscope
