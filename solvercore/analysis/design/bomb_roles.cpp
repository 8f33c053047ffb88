#include "analysis/design/bomb_roles.h"

#include "analysis/design/probe.h"
#include "planner/labels.h"
#include "planner/mission.h"
#include "planner/planner.h"

#include <algorithm>
#include <bit>
#include <bitset>

namespace sokoscope {

namespace {

using BombSet = std::bitset<maxBombs>;

Board withBombs(const Board& board, BombSet kept) {
    Board thinned = board;
    thinned.bombs.clear();
    for (int bomb = 0; bomb < board.bombs.size(); ++bomb)
        if (kept[bomb])
            thinned.bombs.push_back(board.bombs[bomb]);
    return thinned;
}

/// A plan that leaves a bomb whole works as well without it.
bool detonates(const Trial& trial, int bomb) {
    const Result& result = trial.result;
    const Board& start = planStart(trial.request, result);
    return !replay(recoverLabels(start).board, result.plan->path.view(), trial.request.returnRule)
                .end.bombs[bomb]
                .present;
}

/// A step or two is within the noise of a search that is not exact, so only the objective's first figure
/// counts.
bool fallsShortOf(const Result& result, const Trial& trial) {
    const auto figure = [&trial](const Result& of) {
        return trial.request.ranking.score(of.cost()) / Ranking::majorUnit;
    };
    return !result.plan || figure(result) > figure(trial.result) ||
           (trial.result.plan->returned && !result.plan->returned);
}

/// For a bomb that no trial is proved to need.
BombReport weighBomb(const std::vector<const Trial*>& uses, BombSet others, const Host& host) {
    constexpr std::size_t mostSolves = 24;
    BombReport report{BombRole::Useless};
    for (std::size_t next = 0; next < uses.size(); next += (uses.size() + mostSolves - 1) / mostSolves) {
        const Trial& with = *uses[next];
        Request request = with.request;
        request.board = withBombs(request.board, others);
        request.budget = {Effort::Quick};
        Result without = solve(request, host);
        // A full search is slow only where there is no plan, and is due only if the quick one lost.
        if (without.plan && with.request.budget != request.budget && fallsShortOf(without, with)) {
            request.budget = with.request.budget;
            without = solve(request, host);
        }
        if (!without.plan)
            return without.status == Status::Unsolvable ? BombReport{BombRole::Needed, 1} : BombReport{};
        if (fallsShortOf(without, with))
            report = {BombRole::Helpful, 0,
                      std::max(report.turnsSaved, without.cost().turns - with.result.cost().turns)};
    }
    return report;
}

BombReport judgeBomb(std::span<const Trial> trials, int bomb, const Host& host) {
    const BombSet others = BombSet().set().reset(bomb);
    std::vector<const Trial*> uses;
    bool anySolved = false;
    int neededIn = 0;
    for (const Trial& trial : trials) {
        if (stopRequested(host))
            return {};
        anySolved = anySolved || trial.result.plan;
        if (trial.result.plan && detonates(trial, bomb)) {
            uses.push_back(&trial);
            neededIn += probeSolvable(withBombs(trial.request.board, others), host) == Status::Unsolvable;
        }
    }
    if (neededIn > 0)
        return {BombRole::Needed, neededIn};
    return anySolved ? weighBomb(uses, others, host) : BombReport{};
}

} // namespace

std::vector<BombReport> judgeBombs(std::span<const Trial> trials, const Host& host) {
    std::vector<BombReport> reports;
    for (int bomb = 0; !trials.empty() && bomb < trials.front().request.board.bombs.size(); ++bomb)
        reports.push_back(judgeBomb(trials, bomb, host));
    return reports;
}

BombsNeeded bombsNeeded(const Trial& trial, const Host& host) {
    const Board& board = trial.request.board;
    BombsNeeded needed{0, trial.result.cost().blasts};
    int probesLeft = 80;
    for (int size = 0; size < needed.atMost; ++size) {
        bool allLost = true;
        for (unsigned kept = 0; kept < 1U << board.bombs.size(); ++kept) {
            if (std::popcount(kept) != size)
                continue;
            if (--probesLeft < 0 || stopRequested(host))
                return needed;
            const Status status = probeSolvable(withBombs(board, kept), host);
            if (status == Status::Solved)
                return {needed.atLeast, size};
            allLost = allLost && status == Status::Unsolvable;
        }
        if (allLost && needed.atLeast == size)
            ++needed.atLeast;
    }
    return needed;
}

} // namespace sokoscope
