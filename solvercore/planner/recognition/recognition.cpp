#include "planner/recognition/recognition.h"

#include "planner/board_facts.h"
#include "planner/delivery/search/rays.h"
#include "planner/labels.h"
#include "planner/recognition/route_judge.h"
#include "planner/recognition/route_search.h"

namespace sokoscope::planner {

namespace {

struct RecognitionEffort {
    std::size_t driveWidth;
    std::size_t pushWidth; ///< 0: push only where targets are shut in.
    std::size_t drivesJudged;
    std::size_t pushesJudged;
    int scoredRounds;
    int checkedInFull; ///< If there are no more labellings than this, all are checked;
    int checkedRounds; ///< otherwise, so many rounds of them.
    int roughWidth;
    std::uint64_t proofWork;
    std::uint64_t work;        ///< Where a drive reads enough.
    std::uint64_t openingWork; ///< Where none does, and no safe route is known yet.
};

constexpr std::array<RecognitionEffort, 3> recognitionEfforts{{
    {48, 0, 1, 0, 0, 6, 1, 1, 100'000, 2'000'000, 15'000'000},
    {400, 150, 1, 10, 1, 24, 2, 1, 200'000, 9'000'000, 80'000'000},
    {20'000, 2000, 12, 48, 4, 120, 24, 2, 2'000'000, 300'000'000, 600'000'000},
}};

/// Runs the searches in turn, and shows their routes to the judge.
class RouteChoice {
public:
    RouteChoice(const Request& request, std::uint64_t work, Monitor& monitor)
        : m_effort(recognitionEfforts[static_cast<std::size_t>(request.budget.effort)]), m_monitor(monitor),
          m_game(request.board, request.scan.value_or(ScanOptions{})), m_prices(request.ranking),
          m_judge(request, judgeLimits(m_effort, request.board), monitor),
          m_limit(monitor.work() + (work != 0 ? work : m_effort.work)),
          m_openingLimit(monitor.work() + (work != 0 ? work : m_effort.openingWork)) {}

    /// Null if there is none; `failure` then says why.
    const Route* choose(const Board& board, Arena arena) {
        if (m_game.mayEnd(m_game.start())) {
            m_judge.consider({.end = m_game.start()}, m_limit, arena);
        } else if (m_unread = beyondAllBlasts(board); m_game.maySkip(m_unread)) {
            searchAndJudge({PushPolicy::Never, m_effort.driveWidth, m_limit}, m_effort.drivesJudged, arena);
            if (!m_judge.best())
                openAWay(arena);
            else if (m_effort.pushWidth > 0 && m_monitor.within(m_limit))
                searchAndJudge({PushPolicy::IfUseful, m_effort.pushWidth, m_limit}, m_effort.pushesJudged,
                               arena);
        }
        const std::optional<Route>& best = m_judge.best();
        return best ? &*best : nullptr;
    }

    Reason failure(const Board& board) const {
        if (m_monitor.stopped())
            return {.code = ReasonCode::Cancelled};
        if (m_workspaceTooSmall)
            return {.code = ReasonCode::WorkspaceFull};
        return reasonNaming(ReasonCode::TargetsUnreachable, board, m_unread & allBoxBits,
                            m_unread >> maxBoxes);
    }

private:
    static JudgeLimits judgeLimits(const RecognitionEffort& effort, const Board& board) {
        const int round = std::max(board.boxCells().count(), 3);
        const int all = Labellings(board, effort.checkedInFull + 1).size();
        const int checked = all <= effort.checkedInFull ? all : effort.checkedRounds * round;
        return {effort.scoredRounds * round, checked, effort.roughWidth, effort.proofWork};
    }

    /// The targets that stay out of view even if every wall goes that a bomb might remove.
    TargetBits beyondAllBlasts(const Board& board) const {
        const ScanState& start = m_game.start();
        const Bitboard region = flood(Bitboard::of(start.car), start.floor | removableWalls(board));
        TargetBits beyond = 0;
        for (int target = 0; target < maxTargets; ++target)
            if ((m_game.cellsOf(start, start.unread & TargetBits{1} << target) - region).any())
                beyond |= TargetBits{1} << target;
        return beyond;
    }

    void openAWay(Arena arena) {
        std::size_t judged = std::max<std::size_t>(2 * m_effort.pushesJudged, 8);
        for (std::size_t width = std::max<std::size_t>(m_effort.pushWidth, 16);; width *= 4, judged *= 4) {
            const bool mayWiden = searchAndJudge({PushPolicy::ToOpen, width, m_openingLimit}, judged, arena);
            if (!mayWiden || m_judge.isSafe() || !m_monitor.within(m_openingLimit))
                return;
        }
    }

    /// Whether a wider search could find more.
    bool searchAndJudge(const RouteSearchLimits& limits, std::size_t judged, Arena arena) {
        // The search ranks routes before it weighs where they end, so it is asked for spare ones.
        constexpr std::size_t mostRoutes = 1024;
        const std::span<Route> storage =
            arena.take<Route>(std::min({judged + 12, mostRoutes, arena.bytesLeft() / 16 / sizeof(Route)}));
        const RouteSearchOutcome found = searchRoutes(m_game, m_prices, limits, storage, arena, m_monitor);
        m_unread = found.unread;
        m_workspaceTooSmall = !found.started;
        for (std::size_t index = 0; index < found.routes.size(); ++index) {
            const bool safe = m_judge.isSafe();
            const std::uint64_t limit = safe ? m_limit : limits.work;
            if (m_judge.best() && (!m_monitor.within(limit) || (safe && index >= judged)))
                break;
            m_judge.consider(found.routes[index], limit, arena);
        }
        return found.started && !found.memoryBound &&
               !(found.exhaustive && found.routes.size() < storage.size());
    }

    const RecognitionEffort& m_effort;
    Monitor& m_monitor;
    ScanGame m_game;
    ScanPrices m_prices;
    RouteJudge m_judge;
    std::uint64_t m_limit;
    std::uint64_t m_openingLimit;
    TargetBits m_unread = 0;
    bool m_workspaceTooSmall = false;
};

} // namespace

void findRecognition(const Request& request, std::uint64_t work, Arena arena, Monitor& monitor,
                     Result& result) {
    {
        const PhaseScope phase(monitor, Phase::Recognition);
        RouteChoice choice(request, work, monitor);
        if (const Route* route = choice.choose(request.board, arena)) {
            if (!writeOut(*route, request, arena, monitor, result.recognition.emplace())) {
                result.recognition.reset();
                result.reason = Reason{.code = ReasonCode::WorkspaceFull};
            }
        } else {
            result.reason = choice.failure(request.board);
        }
    }
    if (result.recognition && monitor.observer())
        monitor.observer()->recognised(*result.recognition);
}

} // namespace sokoscope::planner
