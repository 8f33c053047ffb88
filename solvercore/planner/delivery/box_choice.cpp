// A local search over sets of boxes. Each set is priced by a short plan on a board where the other boxes are
// only in the way. A bomb that may not go off moves just as such a box does, so it stands in for one.

#include "planner/delivery/box_choice.h"

#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/schedule/first_plan.h"
#include "planner/delivery/schedule/improvement.h"

namespace sokoscope::planner {

namespace {

class BoxChoice {
public:
    BoxChoice(const Request& request, NumberSet unreadExits, const ContestRules& rules, Arena arena,
              Monitor& monitor, std::optional<Plan>& best)
        : m_request(request), m_unreadExits(unreadExits), m_rules(rules), m_arena(arena), m_monitor(monitor),
          m_best(best), m_work(tuning::partial::workPerSet[static_cast<std::size_t>(request.budget.effort)]) {
    }

    void run(NumberSet unreadBoxes) {
        // Step 1. Leave out the boxes that reach no exit even alone. Delivering none is always possible.
        unsigned live = 0;
        for (int box = 0; box < m_request.board.boxes.size(); ++box)
            if (m_request.board.boxes[box].present && !unreadBoxes[box] &&
                mightDeliver(narrowedTo(slotBit(box))))
                live |= slotBit(box);
        trySet(0);

        // Step 2. Try all the others, then all but one, and so on while such sets are few.
        const int count = std::popcount(live);
        int tried = 0;
        for (int left = 0; left < count && tried < tuning::partial::setsInOrder; ++left)
            for (unsigned set = live; set != 0; set = (set - 1) & live)
                if (std::popcount(set) == count - left && (left <= 1 || tried < tuning::partial::setsInOrder))
                    tried += trySet(set) ? 1 : 0;

        // Step 3. Add, drop or swap one box of the best set, until that no longer helps.
        for (unsigned before = ~0U; before != m_bestSet;) {
            before = m_bestSet;
            forEachSlot(live, [&](int box) { trySet(before ^ slotBit(box)); });
            if (before == m_bestSet)
                forEachSlot(before, [&](int out) {
                    forEachSlot(live & ~before, [&](int in) { trySet(before ^ slotBit(out) ^ slotBit(in)); });
                });
        }

        // Step 4. Give the best set the whole effort.
        if (m_bestSet != 0)
            plan(m_bestSet, Schedule::of({m_request.budget.effort, m_request.budget.work}, m_request.board));
    }

private:
    /// Lower is better.
    struct Rank {
        int boxesShort = 0; ///< Of the number with which the level counts.
        bool notHome = false;
        std::int64_t score = 0;

        auto operator<=>(const Rank&) const = default;
    };

    Rank rankOf(int boxesLeft, bool notHome, std::int64_t time) const {
        const int boxes = m_request.board.boxes.size();
        int boxesShort = 0;
        while (!levelCounts(boxes - boxesLeft + boxesShort, boxes))
            ++boxesShort;
        return {boxesShort, notHome, m_rules.scoreMs(time, boxesLeft)};
    }

    Request narrowedTo(unsigned set) const {
        Request request{
            .board = m_request.board, .returnRule = m_request.returnRule, .ranking = m_request.ranking};
        Board& board = request.board;
        board.bombs.clear();
        for (const Bomb& bomb : m_request.board.bombs)
            if (bomb.present)
                board.bombs.push_back(bomb);
        for (int number = 0; number < board.boxes.size(); ++number) {
            board.exits[number].present &= !m_unreadExits[number];
            Target& box = board.boxes[number];
            if (!box.present || hasSlot(set, number))
                continue;
            box.present = request.returnRule.open = false;
            if (board.bombs.full()) {
                board.walls.set(box.cell);
            } else {
                request.constraints.bombs[board.bombs.size()] = {BombRule::Kind::NoBlast};
                board.bombs.push_back({box.cell});
            }
        }
        return request;
    }

    static bool mightDeliver(const Request& request) {
        if (findSurplusBoxes(request.board))
            return false;
        const Problem problem(request.board, {}, {}, request.constraints);
        return crowdedBoxes(problem.start().boxesLeft(), BestCase(problem, problem.start()).exitsOf) == 0;
    }

    /// False if it is known already, or cannot be the best.
    bool trySet(unsigned set) {
        const int left = m_request.board.boxCells().count() - std::popcount(set);
        if (m_tried[set] || m_monitor.stopped() || (m_best && rankOf(left, false, 0) >= m_bestRank))
            return false;
        m_tried[set] = true;
        plan(set, Schedule::of({Effort::Normal, m_work}, m_request.board));
        return true;
    }

    void plan(unsigned set, const Schedule& whole) {
        const Request request = narrowedTo(set);
        if (!mightDeliver(request))
            return;
        const Schedule schedule = whole.fittedTo(m_arena.bytesLeft());
        const std::uint64_t workLimit = m_monitor.work() + schedule.total;
        Problem problem(request.board, request.returnRule, {}, request.constraints);
        if (request.ranking.countsLegs())
            problem.countLegs();
        std::optional<Plan> found;
        BestPlan best(request, found, m_monitor, true);
        if (set == 0)
            best.offer(problem, {});
        else
            findFirstPlan(problem, best, schedule, workLimit, m_arena, m_monitor);
        if (set != 0 && best.solves(problem))
            improveByBeam(problem, best, schedule, workLimit, m_arena, m_monitor);
        if (found)
            keepIfBest(set, *found);
    }

    /// The true board has the last word: a box that was only moved aside may have met its exit.
    void keepIfBest(unsigned set, Plan& plan) {
        const Replay played = replay(m_request.board, plan.path.view(), m_request.returnRule, &plan.legEnds);
        const std::optional<Cell> home = m_request.returnRule.home;
        plan.returned = home == played.end.car;
        plan.pairing = played.pairing;
        const Rank rank = rankOf(played.end.boxCells().count(), home && !plan.returned,
                                 played.cost.milliseconds(m_request.ranking.robot));
        if (!played.allStepsLegal() || (m_best && rank >= m_bestRank))
            return;
        m_best = plan;
        m_bestRank = rank;
        m_bestSet = set;
    }

    const Request& m_request;
    NumberSet m_unreadExits;
    const ContestRules& m_rules;
    Arena m_arena;
    Monitor& m_monitor;
    std::optional<Plan>& m_best;
    std::uint64_t m_work;
    std::bitset<1 << maxBoxes> m_tried;
    Rank m_bestRank;
    unsigned m_bestSet = 0;
};

} // namespace

std::optional<Plan> planBestScore(const Request& request, NumberSet unreadBoxes, NumberSet unreadExits,
                                  const ContestRules& rules, Arena arena, Monitor& monitor) {
    std::optional<Plan> best;
    BoxChoice(request, unreadExits, rules, arena, monitor, best).run(unreadBoxes);
    return best;
}

} // namespace sokoscope::planner
