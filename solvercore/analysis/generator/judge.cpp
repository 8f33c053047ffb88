#include "analysis/generator/judge.h"

#include "analysis/design/labellings.h"
#include "analysis/design/probe.h"
#include "planner/planner.h"

#include <algorithm>

namespace sokoscope {

namespace {

// Shortfalls, from the best draft to the worst: labellings lost, turns out of range, bombs not needed.
constexpr int someTurnsOff = 1000;
constexpr int bombsNotNeeded = 2000;

constexpr std::uint64_t workPerMap = 1'000'000'000;
constexpr std::uint64_t workPerDraft = 20'000;
constexpr std::uint64_t workPerObject = 100'000;

bool comesHome(const Result& result) {
    return result.plan && result.plan->returned;
}

} // namespace

DraftJudge::DraftJudge(const GeneratorOptions& options, StopSignal* stop)
    : m_options(options), m_stop(stop),
      m_memory(workspaceBytes(Profile::Full, options.turns == TurnRange{} ? Effort::Quick : Effort::Normal)) {
}

Assessment DraftJudge::assess(const Board& board, int toBeat) {
    const Board open = withoutLabels(board);
    if (const std::optional<Bitboard> suspects = obstacleOn(open))
        return {unsolved, *suspects};
    Result result = plan(open, Effort::Quick);
    if (!comesHome(result))
        return {unsolved};
    if (m_options.needBombs && (result.plan->cost.blasts == 0 || !provedLostWithoutBombs(open)))
        return {bombsNotNeeded};
    if (const int off = turnsOutOfRange(*result.plan))
        return {someTurnsOff + off};
    if (m_options.fair)
        if (const Assessment labellings = screenLabellings(open, toBeat); labellings.shortfall > 0)
            return labellings;
    // The range speaks of the plan that `solve` gives by default, which may be better than the quick one.
    if (m_options.turns != TurnRange{} && !result.plan->optimal) {
        result = plan(open, Effort::Normal);
        if (!comesHome(result))
            return {unsolved};
        if (const int off = turnsOutOfRange(*result.plan))
            return {someTurnsOff + off};
    }
    if (m_options.fair)
        if (const Assessment labellings = solveLabellings(open); labellings.shortfall > 0)
            return labellings;
    return {.cost = result.plan->cost};
}

bool DraftJudge::solves(const Board& board) {
    return !obstacleOn(board) && comesHome(plan(board, Effort::Quick, ScanOptions{}));
}

bool DraftJudge::mayGoOn() const {
    return m_work < workPerMap / 100 * m_options.workPercent && !(m_stop && m_stop->shouldStop());
}

// A solve searches long before it gives up, and a draft that is not soon solved is cheaper to drop.
std::optional<Bitboard> DraftJudge::obstacleOn(const Board& board) {
    const std::uint64_t work = workPerObject * (board.boxes.size() + board.bombs.size());
    const Solvability verdict = decideSolvable(board, {Effort::Quick, work}, host(Effort::Quick));
    m_work += verdict.status == Status::GaveUp ? work : workPerDraft;
    if (verdict.status == Status::Solved)
        return std::nullopt;
    return verdict.reason ? verdict.reason->cells : Bitboard{};
}

Result DraftJudge::plan(const Board& board, Effort effort, const std::optional<ScanOptions>& scan) {
    const Result result =
        solve({.board = board, .returnRule = {board.car}, .scan = scan, .budget = {effort}}, host(effort));
    m_work += result.work;
    return result;
}

bool DraftJudge::provedLostWithoutBombs(Board board) {
    board.bombs.clear();
    return probeSolvable(board, host(Effort::Quick)) == Status::Unsolvable;
}

int DraftJudge::turnsOutOfRange(const Plan& plan) const {
    const auto [min, max] = m_options.turns;
    // Unless it is proved, a deeper search may save a turn or two, and must still land in the range.
    const int margin = plan.lowerBound >= min ? 0 : std::min(1 + min / 12, (max - min) / 2);
    const int turns = plan.cost.turns;
    return std::clamp(std::max(min - (turns - margin), turns - max), 0, someTurnsOff - 1);
}

Assessment DraftJudge::screenLabellings(const Board& board, int toBeat) {
    constexpr int sample = 6;
    // The named rules cost microseconds, and their count of lost labellings shows the way to a fair map.
    Assessment lost;
    for (const Board& labelling : labellingsOf(board)) {
        m_work += workPerDraft / 10;
        if (const std::optional<Reason> deadlock = findDeadlock(labelling)) {
            lost.suspects |= deadlock->cells;
            if (++lost.shortfall > toBeat)
                break;
        }
    }
    if (lost.shortfall > 0)
        return lost;
    for (const Board& labelling : labellingsOf(board, sample))
        if (const std::optional<Bitboard> suspects = obstacleOn(labelling))
            return {1, *suspects};
    return {};
}

Assessment DraftJudge::solveLabellings(const Board& board) {
    for (const Board& labelling : labellingsOf(board, m_options.fairSample)) {
        // Once the boxes are gone, only a bomb can block the way home.
        if (board.bombs.empty() ? obstacleOn(labelling).has_value()
                                : !comesHome(plan(labelling, Effort::Quick)))
            return {1};
    }
    return {};
}

bool DraftJudge::shouldStop() {
    return m_memory.isExhausted() || (m_stop && m_stop->shouldStop());
}

Host DraftJudge::host(Effort effort) {
    return {.workspace = m_memory.lend(workspaceBytes(Profile::Full, effort)), .stop = this};
}

} // namespace sokoscope
